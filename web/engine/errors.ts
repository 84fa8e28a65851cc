/** The worker is gone, and the run with it. */
export class CrashError extends Error {
  override readonly name = 'CrashError';
}

export function abortError(): Error {
  return new DOMException('The request was cancelled.', 'AbortError');
}

export function isAbort(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}

/** For a view's requests: a cancelled one is not wanted, and the page reports a crash itself. */
export function ignoreInterruption(error: unknown): void {
  if (!isAbort(error) && !(error instanceof CrashError)) throw error;
}

/** The hosted site has no such model, and this browser does not have the tools to build it. */
export class NeedsToolsError extends Error {
  override readonly name = 'NeedsToolsError';

  constructor() {
    super('This site does not ship the model of this design.');
  }
}
