/** Estimates and predicted cycles describe the RTL that they were fitted to, and no other. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { memoise, perObject } from '#base';
import type { Sources } from '#sim';
import { baseName } from './compiled-files';
import type { Core } from './descriptor';
import { COMMENT_OR_STRING } from './named-files';

const TOOL_DIRECTIVE = /^\/[/*]\s*(synthesis|synopsys|pragma|verilator)\b/;
const FINGERPRINT_DIGITS = 12;
const REMEMBERED_FILES = 200;

/** The same after rewording a comment, reindenting or changing line ends. */
function fingerprint(text: string): string {
  const isRead = (found: string): boolean => found[0] === '"' || TOOL_DIRECTIVE.test(found);
  const logic = text
    .replace(COMMENT_OR_STRING, (found) => (isRead(found) ? found : ' '))
    .replace(/\s+/g, ' ')
    .trim();
  return bytesToHex(sha256(utf8ToBytes(logic))).slice(0, FINGERPRINT_DIGITS);
}

/** Many designs share most of their files. */
export const fingerprintOf = memoise(fingerprint, ([text]) => text, REMEMBERED_FILES);

const editsIn = perObject((sources: Sources) =>
  perObject((core: Core) =>
    Object.entries(core.constants?.rtl ?? {})
      .filter(([path, fitted]) => fingerprintOf(sources[path] ?? '') !== fitted)
      .map(([path]) => path),
  ),
);

/** Among the files of all the core's designs. Listings are not among them: estimates follow those. */
export function editedFiles(core: Core, sources: Sources): string[] {
  return editsIn(sources)(core);
}

/** Why the core's figures must be synthesised and simulated, or null if it has estimates. */
export function whyNoEstimate(core: Core, sources: Sources): string | null {
  if (!core.constants)
    return core.own ? 'This design is not one of Curvescope’s' : 'This core has no cost model';
  const edited = editedFiles(core, sources);
  return edited.length > 0 ? editedWords(edited) : null;
}

/** "ckm.sv has been edited" */
export function editedWords(paths: readonly string[]): string {
  const names = paths.map(baseName);
  const list = new Intl.ListFormat('en-GB').format(names);
  return `${list} ${names.length === 1 ? 'has' : 'have'} been edited`;
}
