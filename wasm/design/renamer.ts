/** SystemVerilog has one name space for all modules, so names that could clash get a prefix. */
import { COMMENT_OR_STRING } from './named-files';
import type { Sources } from '#sim';

const TOKEN = new RegExp(`${COMMENT_OR_STRING.source}|[\\w$'\`]+`, 'g');

export class Renamer {
  private readonly names: ReadonlyMap<string, string>;

  /** @param stem the start that a name loses to the prefix, so that none has both. */
  constructor(units: readonly string[], stem: string, prefix: string) {
    const shortened = (unit: string): string =>
      prefix + `_${unit}`.replace(new RegExp(`^_${stem}(?=_|$)`), '');
    const clashes = new Set(units.map(shortened)).size < units.length;
    this.names = new Map(
      units.map((unit) => [unit, clashes ? `${prefix}_${unit}` : shortened(unit)]),
    );
  }

  name(unit: string): string {
    return this.names.get(unit) ?? unit;
  }

  /** A plain word in a comment, such as "ladder", is prose; one with an underscore is a name. */
  prose(text: string): string {
    return text.replace(/\b\w+_\w+\b/g, (word) => this.name(word));
  }

  code(text: string): string {
    return text.replace(TOKEN, (token) =>
      token[0] === '/' ? this.prose(token) : this.name(token),
    );
  }

  /** @param fixed the files that others name in strings, which keep their paths. */
  files(files: Sources, fixed: ReadonlySet<string>, data: Sources): Sources {
    return Object.fromEntries(
      Object.entries(files).map(([path, text]) => [
        fixed.has(path) ? path : path.replace(/\w+(?=\.s?v$)/, (stem) => this.name(stem)),
        path in data ? text : this.code(text),
      ]),
    );
  }
}
