/** A place in a YAML file, which can say what is wrong with it and on which line. */
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { InputError, quote } from '#base';

/** What `add` writes where a person must decide. */
export const FILL_IN = 'FILL_IN';

export class Entry {
  private constructor(
    private readonly file: string,
    private readonly lines: LineCounter,
    private readonly offset: number,
    readonly key: string,
    private readonly node: unknown,
  ) {}

  /** Every scalar stays text, so that no hex number or port called `y` turns into something else. */
  static parse(file: string, text: string): Entry {
    const lines = new LineCounter();
    // Text copied from a web page has no-break spaces, which YAML takes for letters.
    const { contents, errors } = parseDocument(text.replaceAll('\u00a0', ' '), {
      schema: 'failsafe',
      lineCounter: lines,
      prettyErrors: false,
    });
    const at = (offset: number): Entry => new Entry(file, lines, offset, '', contents);
    if (errors.length === 0) return at(0);
    const [{ pos, message }] = errors;
    const line = text.split('\n')[lines.linePos(pos[0]).line - 1].trim();
    return at(pos[0]).fail(`This is not valid YAML${line && `: ${quote(line)}`}. ${message}.`);
  }

  fail(problem: string): never {
    throw new InputError(`${this.file}:${this.lines.linePos(this.offset).line}: ${problem}`);
  }

  /** Gives this place to what the work refuses. */
  guard<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (error instanceof InputError && !error.message.startsWith(`${this.file}:`))
        this.fail(error.message);
      throw error;
    }
  }

  get isEmpty(): boolean {
    return !this.node || (isScalar(this.node) && !this.node.tag && !this.node.value);
  }

  text(): string {
    const { node, key } = this;
    if (this.isEmpty) this.fail(`"${key}" has no value.`);
    if (!isScalar(node)) this.fail(`"${key}" takes one value, not a list or a map.`);
    // Without quotes, YAML takes !rst_n for a tag.
    const text = String(node.value || node.tag).trim();
    if (text === FILL_IN) this.fail(`Fill in "${key}".`);
    return text;
  }

  /** One value counts as a list of one. */
  items(): Entry[] {
    if (!isSeq(this.node)) return [this];
    return this.node.items.map((item) => this.child(this.key, item, item));
  }

  /** The words of a list, or of one value with commas in it. */
  words(): string[] {
    const words = this.items()
      .flatMap((item) => item.text().split(/\s*[,;]\s*|\s+/))
      .filter(Boolean);
    return words.length > 0 ? words : this.fail(`"${this.key}" has no value.`);
  }

  pairs(): Entry[] {
    if (this.isEmpty) return [];
    if (!isMap(this.node))
      this.fail(
        `${this.key ? `"${this.key}"` : 'The file'} must be lines of the form "name: value".`,
      );
    return this.node.items.map(({ key, value }) => this.child(String(key), key, value));
  }

  /** By key, in any letter case and with - or _. */
  fields<Key extends string>(known: readonly Key[]): Partial<Record<Key, Entry>> {
    const fields: Partial<Record<Key, Entry>> = {};
    for (const entry of this.pairs()) {
      const key = known.find((each) => each === entry.key.toLowerCase().replaceAll('-', '_'));
      if (!key)
        return entry.fail(`Unknown key ${quote(entry.key)}. Choose from ${known.join(', ')}.`);
      if (fields[key]) entry.fail(`"${key}" is given twice.`);
      fields[key] = entry;
    }
    return fields;
  }

  private child(key: string, place: unknown, node: unknown): Entry {
    const offset = (isNode(place) ? place.range?.[0] : undefined) ?? this.offset;
    return new Entry(this.file, this.lines, offset, key, node);
  }
}
