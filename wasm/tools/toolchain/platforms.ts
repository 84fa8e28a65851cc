/** Which of the pinned tools conda-forge builds for this system. */
import { TOOL_VERSIONS } from '#design';

type Package = keyof typeof TOOL_VERSIONS;

const NOT_BUILT_FOR_ARM: readonly Package[] = ['yosys', 'iverilog'];

export function isOnCondaForge(name: Package): boolean {
  return process.arch !== 'arm64' || !NOT_BUILT_FOR_ARM.includes(name);
}

export function condaSpecs(): string[] {
  const names = Object.keys(TOOL_VERSIONS) as Package[];
  return names.filter(isOnCondaForge).map((name) => `${name}=${TOOL_VERSIONS[name]}`);
}

export function systemName(): string {
  return `${process.platform === 'darwin' ? 'macOS' : process.platform} on ${process.arch}`;
}
