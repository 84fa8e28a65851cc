/** JSON of a shape that is not yet known. No message quotes it, as it may be a private key. */
import { InputError } from '#base';

export type JsonObject = Readonly<Record<string, unknown>>;

export function looksLikeJson(text: string): boolean {
  return /^[\s[]*\{\s*["'}]/.test(text);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const where = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new InputError(
      `The JSON is damaged${where}. Is it cut short, or has it a comment, single quotes or a comma too many?`,
    );
  }
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function textAt(object: JsonObject, name: string): string {
  const value = object[name];
  if (typeof value === 'string') return value;
  throw new InputError(
    value === undefined ? `"${name}" is missing.` : `"${name}" is not a string.`,
  );
}

export function objectsAt(object: JsonObject, name: string): JsonObject[] {
  const value = object[name];
  if (Array.isArray(value) && value.every(isObject)) return value;
  throw new InputError(`"${name}" is not a list of objects.`);
}
