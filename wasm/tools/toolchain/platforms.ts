/** The pinned tools in the sets that are installed apart, and which of them conda-forge builds for this system. */
import { TOOL_VERSIONS } from '#design';

/** What goes into one folder. */
export interface Packages {
  readonly specs: readonly string[];
  readonly downloadMb: number;
  readonly diskMb: number;
}

const pinned = (...names: (keyof typeof TOOL_VERSIONS)[]): string[] =>
  names.map((name) => `${name}=${TOOL_VERSIONS[name]}`);

export const TOOL_SETS = {
  compilers: { specs: pinned('verilator', 'emscripten'), downloadMb: 600, diskMb: 3400 },
  yosys: { specs: pinned('yosys'), downloadMb: 100, diskMb: 430 },
  icarus: { specs: pinned('iverilog'), downloadMb: 10, diskMb: 16 },
} as const satisfies Record<string, Packages>;

export type ToolSet = keyof typeof TOOL_SETS;

export function isOnCondaForge(set: ToolSet): boolean {
  return process.arch !== 'arm64' || set === 'compilers';
}

export function systemName(): string {
  return `${process.platform === 'darwin' ? 'macOS' : process.platform} on ${process.arch}`;
}
