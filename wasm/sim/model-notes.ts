/** What the build found out. It is a section of the model's file, and so goes wherever that goes. */
import type { Manifest } from './manifest';
import type { Sources } from './types';

export interface ModelNotes {
  readonly manifest: Manifest;
  /** Verilator's warnings, as it printed them. */
  readonly lint: string;
  /** The files that $readmemh and $readmemb may read. */
  readonly data: Sources;
  /** The modules of which only the registers can be read. */
  readonly opaque: readonly string[];
  /** Whether there is state besides the design's own variables, such as that of $urandom. */
  readonly keepsStateOutside: boolean;
}

const SECTION = 'curvescope';
const CUSTOM_SECTION_ID = 0;

export function leb128(value: number): number[] {
  return value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...leb128(value >>> 7)];
}

export function withNotes(model: Uint8Array, notes: ModelNotes): Uint8Array {
  const content = new TextEncoder().encode(SECTION + JSON.stringify(notes));
  const header = [CUSTOM_SECTION_ID, ...leb128(content.length + 1), SECTION.length];
  const whole = new Uint8Array(model.length + header.length + content.length);
  whole.set(model);
  whole.set(header, model.length);
  whole.set(content, model.length + header.length);
  return whole;
}

export function notesOf(module: WebAssembly.Module): ModelNotes {
  const [section] = WebAssembly.Module.customSections(module, SECTION);
  return JSON.parse(new TextDecoder().decode(section));
}
