/** Control words as a ROM in SystemVerilog, each with the listing's lines that it carries out. */
import type { SourceLine } from './source';

export interface RomWord {
  readonly bits: bigint;
  /** For how many cycles in a row the word is in force. */
  readonly cycles: number;
  readonly sources: readonly SourceLine[];
}

export type Field = readonly [value: number | boolean | bigint, width: number];

/** The width of an index into `count` things; at least 1. */
export function indexBits(count: number): number {
  return Math.max(1, Math.ceil(Math.log2(count)));
}

/** Concatenates fields, the first on top, as a packed struct does. */
export function packFields(fields: readonly Field[]): bigint {
  return fields.reduce((bits, [value, width]) => {
    const field = BigInt(value);
    if (field >> BigInt(width) !== 0n) throw new Error(`${value} does not fit in ${width} bits.`);
    return (bits << BigInt(width)) | field;
  }, 0n);
}

/** Joins each run of equal words into its first. */
export function compress<Word extends RomWord>(words: readonly Word[]): Word[] {
  const lines = ({ sources }: RomWord): string => JSON.stringify(sources);
  const runs: Word[] = [];
  for (const word of words) {
    const last = runs.at(-1);
    if (last?.bits === word.bits && lines(last) === lines(word)) {
      runs[runs.length - 1] = { ...last, cycles: last.cycles + word.cycles };
    } else {
      runs.push(word);
    }
  }
  return runs;
}

export function literal(bits: bigint, width: number): string {
  return `${width}'h${bits.toString(16).padStart(Math.ceil(width / 4), '0')}`;
}

function remark(sources: readonly SourceLine[]): string {
  const places = sources.map(({ file, line }) => `${file.split('/').at(-1)}:${line}`);
  return places.length > 0 ? `  // ${places.join(' ')}` : '';
}

/** A function for a generated package, from an address to its word. Other addresses give 0. */
export function romFunction(
  name: string,
  words: readonly Pick<RomWord, 'bits' | 'sources'>[],
  wordBits: number,
  addressBits = indexBits(words.length),
): string {
  return [
    `  function automatic logic [${wordBits - 1}:0] ${name}(input logic [${addressBits - 1}:0] address);`,
    '    case (address)',
    ...words.map(
      ({ bits, sources }, address) =>
        `      ${addressBits}'d${address}: ${name} = ${literal(bits, wordBits)};${remark(sources)}`,
    ),
    `      default: ${name} = '0;`,
    '    endcase',
    '  endfunction',
  ].join('\n');
}
