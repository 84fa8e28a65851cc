/** Control words, each with the listing's lines that it carries out. */
import type { SourceLine } from './source';

/** By their names in the RTL's structs: `word_o.phase`. A text is an expression of the RTL. */
export type Fields = Readonly<Record<string, number | boolean | string>>;

export interface RomWord {
  readonly fields: Fields;
  /** For how many cycles in a row the word is in force. */
  readonly cycles: number;
  readonly sources: readonly SourceLine[];
}

/** The width of an index into `count` things; at least 1. */
export function indexBits(count: number): number {
  return Math.max(1, Math.ceil(Math.log2(count)));
}

/** Joins each run of equal words into its first. */
export function compress<Word extends RomWord>(words: readonly Word[]): Word[] {
  const runs: Word[] = [];
  let previous = '';
  for (const word of words) {
    const content = JSON.stringify([word.fields, word.sources]);
    const last = content === previous ? runs.pop() : undefined;
    runs.push(last ? { ...last, cycles: last.cycles + word.cycles } : word);
    previous = content;
  }
  return runs;
}
