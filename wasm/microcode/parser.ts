/** Recursive descent over one line of a listing. docs/microcode.md has the grammar. */
import type { Expression } from './expression';
import { ListingError, type SourceLine } from './source';

const MAX_SHIFT = 1024;
const MAX_PINNED_CYCLE = 1000;
const MAX_TOKENS = 200;
const MAX_FACTOR = 64;
export const HEX = /^0x/i;
const NAME = /^[A-Za-z]\w*$/;

export class LineParser {
  private readonly tokens: string[];
  private position = 0;

  constructor(
    text: string,
    private readonly source: SourceLine,
    /** Whether the line is one of the section `constants`, which the host works out. */
    private readonly isConstant: boolean,
    /** Only a prime field has minus, less than and numbers above 1. */
    private readonly isPrime: boolean,
  ) {
    this.tokens = text.match(/[A-Za-z]\w*|0x[\da-f]+|\d+|==|\S/giu) ?? [];
    if (this.tokens.length > MAX_TOKENS) {
      throw new ListingError(`A line may hold ${MAX_TOKENS} symbols. Split it.`, source);
    }
  }

  accept(token: string): boolean {
    if (this.tokens[this.position] !== token) return false;
    this.position++;
    return true;
  }

  expect(token: string): void {
    if (!this.accept(token)) this.fail(`"${token}"`);
  }

  end(): void {
    if (this.position < this.tokens.length) this.fail('the end of the line');
  }

  name(expected = 'a name'): string {
    if (!NAME.test(this.tokens[this.position] ?? '')) this.fail(expected);
    return this.tokens[this.position++];
  }

  /** `@3` at the start of a line. */
  pin(): number | undefined {
    return this.accept('@') ? this.number('a cycle', MAX_PINNED_CYCLE) : undefined;
  }

  /** All that may follow the equals sign. */
  formula(): Expression {
    const value = this.choice();
    if (this.isPrime && this.accept('<')) return { kind: 'below', left: value, right: this.sum() };
    if (!this.accept('==')) return value;
    this.expect('0');
    return { kind: 'test', of: value };
  }

  private fail(expected: string): never {
    const token = this.tokens[this.position];
    const found = token === undefined ? 'the line ends' : `found "${token}"`;
    throw new ListingError(`Expected ${expected}, but ${found}.`, this.source);
  }

  private number(what: string, max: number): number {
    const value = Number(this.tokens[this.position]);
    if (!(value >= 1 && value <= max)) this.fail(`${what} from 1 to ${max}`);
    this.position++;
    return value;
  }

  private choice(): Expression {
    if (this.tokens[this.position + 1] !== '?') return this.sum();
    const flag = this.name('a flag');
    this.expect('?');
    const ifSet = this.sum();
    this.expect(':');
    return { kind: 'choice', flag, ifSet, ifClear: this.sum() };
  }

  private sum(): Expression {
    let left = this.product();
    for (;;) {
      if (this.accept('+')) left = { kind: 'add', left, right: this.product() };
      else if (this.isPrime && (this.accept('-') || this.accept('−')))
        left = { kind: 'subtract', left, right: this.product() };
      else return left;
    }
  }

  private product(): Expression {
    let left = this.power();
    while (this.accept('*')) left = { kind: 'multiply', left, right: this.power() };
    return left;
  }

  private power(): Expression {
    const of = this.atom();
    return this.accept('^') ? { kind: 'square', of, ...this.exponent() } : of;
  }

  /** `4` and `(2^2)` both mean two squarings; `(2^gap)` leaves their number to the hardware. */
  private exponent(): { shift: number; count?: string } {
    if (this.accept('(')) {
      this.expect('2');
      this.expect('^');
      const exponent = NAME.test(this.tokens[this.position] ?? '')
        ? { shift: 1, count: this.name() }
        : { shift: this.number('a number of squarings', MAX_SHIFT) };
      this.expect(')');
      return exponent;
    }
    const shift = Math.log2(Number(this.tokens[this.position]));
    if (!(Number.isInteger(shift) && shift >= 1 && shift <= 32)) {
      this.fail('an exponent that is a power of two, such as 2, 4 or (2^9)');
    }
    this.position++;
    return { shift };
  }

  private atom(): Expression {
    if (this.accept('0')) return { kind: 'constant', value: 0 };
    if (this.accept('1')) return { kind: 'constant', value: 1 };
    if (this.accept('(')) return this.bracketed();
    const token = this.tokens[this.position] ?? '';
    if (this.isPrime && /^\d+$/.test(token))
      return { kind: 'constant', value: this.number('a factor', MAX_FACTOR) };
    const isRoot = !this.isPrime && token === 'sqrt' && this.tokens[this.position + 1] === '(';
    if (isRoot || HEX.test(token)) return this.hostAtom(token, isRoot);
    const name = this.name('a name, 0, 1 or "("');
    if (name !== 'inverse') return { kind: 'name', name };
    this.expect('(');
    return { kind: 'inverse', of: this.bracketed() };
  }

  private hostAtom(token: string, isRoot: boolean): Expression {
    if (!this.isConstant) {
      const problem = `The hardware has no ${token}. Give it a name in a section "constants:".`;
      throw new ListingError(problem, this.source);
    }
    this.position += isRoot ? 2 : 1;
    return isRoot
      ? { kind: 'square', of: this.bracketed(), shift: -1 }
      : { kind: 'name', name: token };
  }

  private bracketed(): Expression {
    const inner = this.choice();
    this.expect(')');
    return inner;
  }
}
