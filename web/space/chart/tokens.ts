import { readToken } from '#state';

/** Replaces each `var(--token)` by its present value, for a canvas or a saved file. */
export function resolveTokens(text: string): string {
  const values = new Map<string, string>();
  return text.replace(/var\((--[\w-]+)\)/g, (_, name: string) => {
    if (!values.has(name)) values.set(name, readToken(name));
    return values.get(name) ?? '';
  });
}
