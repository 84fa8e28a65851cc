/** A tool refused the RTL or failed. `file` is a path in `Sources`. */
export class BuildError extends Error {
  override readonly name: string = 'BuildError';

  constructor(
    message: string,
    readonly file?: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** For a look into the cache, where RTL that does not build simply has no entry. */
export function nullIfUnbuildable(error: unknown): null {
  if (error instanceof BuildError) return null;
  throw error;
}
