/** A word as a POSIX shell must be given it. */
export function shellWord(word: string): string {
  return /^[\w,./:@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
