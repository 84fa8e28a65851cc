const MAX_TEXTS = 512;

/** Planning a site asks the same of the same few files for each of a thousand designs. */
export function memoByText<T>(work: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => {
    if (answers.size > MAX_TEXTS) answers.clear();
    if (!answers.has(text)) answers.set(text, work(text));
    return answers.get(text) as T;
  };
}
