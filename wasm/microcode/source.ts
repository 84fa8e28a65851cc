/** A line of a listing, counted from 1. */
export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

/** A fault in a listing. The message starts with `file:line`, like a compiler's. */
export class ListingError extends Error {
  override readonly name = 'ListingError';
  readonly file: string;
  readonly line: number;

  constructor(problem: string, { file, line }: SourceLine) {
    super(`${file}:${line}: ${problem}`);
    this.file = file;
    this.line = line;
  }
}

export function distinctLines(lines: readonly SourceLine[]): SourceLine[] {
  return [...new Map(lines.map((source) => [`${source.file}:${source.line}`, source])).values()];
}
