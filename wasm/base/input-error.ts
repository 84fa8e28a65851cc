/** A fault in what a person supplied. The command line exits with status 2 on it. */
export class InputError extends Error {
  override readonly name = 'InputError';

  /** @param field the parameter or input at fault, so that the page can mark its control. */
  constructor(
    message: string,
    readonly field?: string,
  ) {
    super(message);
  }
}

/** A person's text inside a message, shortened so that the cause stays readable. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 48 ? `${text.slice(0, 45)}…` : text);
}
