import { BuildError } from '#base';

/** A line of a listing, counted from 1. */
export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

/** A fault in a listing. The message starts with `file:line`, like a compiler's. */
export class ListingError extends BuildError {
  override readonly name = 'ListingError';

  constructor(problem: string, { file, line }: SourceLine) {
    super(`${file}:${line}: ${problem}`, file, line);
  }
}

export function distinctLines(lines: readonly SourceLine[]): SourceLine[] {
  return [...new Map(lines.map((source) => [`${source.file}:${source.line}`, source])).values()];
}
