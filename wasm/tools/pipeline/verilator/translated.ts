/** What Verilator's C++ tells of a design. Unlike the RTL, it holds only what is really compiled. */
import { BuildError } from '#base';
import { COMMENT_OR_STRING, lineAt } from '#design';
import type { Sources } from '#sim';

export interface Cpp {
  /** The classes' members. */
  readonly headers: string;
  readonly code: string;
}

interface Unsupported {
  readonly inCpp: RegExp;
  readonly inRtl: RegExp;
  readonly name: string;
  readonly reason: string;
}

const UNSUPPORTED: readonly Unsupported[] = [
  {
    inCpp: /__Vdpiimwrap_/,
    inRtl: /\bimport\s+"DPI(-C)?"[^(;]*/,
    name: 'A DPI import',
    reason: 'a model links no C code. Write the function in SystemVerilog',
  },
  {
    inCpp: /\bVL_FOPEN_/,
    inRtl: /\$fopen\b/,
    name: '$fopen',
    reason: 'a model opens no files. Read data with $readmemh, and print with $display',
  },
  {
    inCpp: /\bVL_WRITEMEM_/,
    inRtl: /\$writemem[hb]\b/,
    name: '$writememh',
    reason: 'a model writes no files. Print with $display, or save a VCD',
  },
  {
    inCpp: /\bVL_SYSTEM_/,
    inRtl: /\$system\b/,
    name: '$system',
    reason: 'a model starts no programs',
  },
  {
    inCpp: /\bVl(Std)?Randomizer\b/,
    inRtl: /\brandomize\b/,
    name: 'randomize',
    reason: 'a model has no solver for constraints. Use $urandom_range',
  },
];

const MEMBER_IN_HEAP = /\b(std::string|VlQueue|VlAssocArray|VlClassRef)\b/;
/** `$assertoff` and its kin change the runtime. An assertion itself only asks it, as in `assertCtlGet`. */
const STATE_IN_RUNTIME =
  /\bVL_(U?RANDOM|DIST|TIMEFORMAT)_?|->assert(Ctl|On|OnSet|OnClear)\([^)]|\bshuffle\(/;

export function readCpp(files: Sources): Cpp {
  const read = (ending: string): string =>
    Object.entries(files)
      .map(([path, text]) => (path.endsWith(ending) ? text : ''))
      .join('');
  return { headers: read('.h'), code: read('.cpp') };
}

export function keepsStateOutside({ headers, code }: Cpp): boolean {
  return MEMBER_IN_HEAP.test(headers) || STATE_IN_RUNTIME.test(code);
}

function blankComments(text: string): string {
  return text.replace(COMMENT_OR_STRING, (found) =>
    found[0] === '"' ? found : found.replace(/[^\n]/g, ' '),
  );
}

export function refuseUnsupported({ headers, code }: Cpp, files: Sources): void {
  const used = UNSUPPORTED.find(({ inCpp }) => inCpp.test(code) || inCpp.test(headers));
  if (!used) return;
  for (const [path, text] of Object.entries(files)) {
    const found = used.inRtl.exec(blankComments(text));
    if (!found) continue;
    const line = lineAt(text, found.index);
    const name = found[0].replace(/\s+/g, ' ').trim();
    throw new BuildError(`${path}:${line}: ${name} is not supported: ${used.reason}.`, path, line);
  }
  throw new BuildError(`${used.name} is not supported: ${used.reason}.`);
}
