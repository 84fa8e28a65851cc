/** Estimates and predicted cycles describe the RTL that they were fitted to, and no other. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { COMMENT_OR_STRING } from '../sim/rtl-index';
import type { Sources } from '../sim/types';
import type { Core, Design } from './descriptor';

const TOOL_DIRECTIVE = /^\/[/*]\s*(synthesis|synopsys|pragma|verilator)\b/;
const FINGERPRINT_DIGITS = 12;

/** The same after rewording a comment, reindenting or changing line ends. */
export function fingerprintOf(text: string): string {
  const isRead = (found: string): boolean => found[0] === '"' || TOOL_DIRECTIVE.test(found);
  const logic = text
    .replace(COMMENT_OR_STRING, (found) => (isRead(found) ? found : ' '))
    .replace(/\s+/g, ' ')
    .trim();
  return bytesToHex(sha256(utf8ToBytes(logic))).slice(0, FINGERPRINT_DIGITS);
}

const known = new WeakMap<Sources, Map<Core, string[]>>();

/** Among the files of all the core's designs. Listings are not among them: estimates follow those. */
export function editedFiles(core: Core, sources: Sources): string[] {
  const byCore = known.get(sources) ?? new Map<Core, string[]>();
  const edited =
    byCore.get(core) ??
    Object.entries(core.constants.rtl ?? {})
      .filter(([path, fitted]) => fingerprintOf(sources[path] ?? '') !== fitted)
      .map(([path]) => path);
  known.set(sources, byCore.set(core, edited));
  return edited;
}

export function editedFilesOf(core: Core, design: Design, sources: Sources): string[] {
  const edited = editedFiles(core, sources);
  // Charts ask this of thousands of designs, and hardware() writes out their ROMs.
  if (edited.length === 0) return edited;
  const { files } = design.hardware();
  return edited.filter((path) => files.includes(path));
}

/** "ckm.sv has been edited" */
export function editedWords(paths: readonly string[]): string {
  const names = paths.map((path) => path.slice(path.lastIndexOf('/') + 1));
  const list = new Intl.ListFormat('en-GB').format(names);
  return `${list} ${names.length === 1 ? 'has' : 'have'} been edited`;
}
