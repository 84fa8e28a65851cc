/** Breaks a section's formulas into operations. Equal terms are not shared: what is written runs. */
import { additionChain, powerChain } from './addition-chain';
import { readsVariable, type Dataflow, type Operand, type Operation, type Value } from './dataflow';
import { formatExpression, formatName, formatPower, type Expression } from './expression';
import { fold, type Known } from './fold';
import type { Section, Statement } from './listing';
import { ListingError, type SourceLine } from './source';

const MAX_OPERATIONS = 500;

export interface Scope {
  /** m of GF(2^m), which `inverse()` needs. */
  readonly fieldBits: number;
  /** Of a prime field. */
  readonly prime?: bigint;
  /** A choice is a copy that reads both sides, where operands come from a RAM. */
  readonly copiesChoices?: boolean;
  /** The variables that hold a value on entry, and those that must hold one on exit. */
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  /** The inputs that may not be assigned. */
  readonly readOnly?: readonly string[];
  /** The flags that the hardware provides. */
  readonly flags?: readonly string[];
  /** The counters that the hardware provides, for `X^(2^gap)`. */
  readonly counts?: readonly string[];
  /** Names that are constants in this design. Operations that they settle are left out. */
  readonly known?: Known;
  /** The most squarings that one operation can do. Longer runs are split. */
  readonly maxShift?: number;
}

type Details = Pick<Operation, 'label' | 'inversion' | 'flag' | 'count'>;

class Lowering {
  readonly operations: Operation[] = [];
  private readonly names = new Map<string, Operand>();
  private readonly assignedAt = new Map<string, SourceLine>();
  private readonly flags: Set<string>;

  constructor(
    private readonly scope: Scope,
    private source: SourceLine,
  ) {
    for (const name of scope.inputs) this.names.set(name, { kind: 'variable', name });
    this.flags = new Set(scope.flags);
  }

  statement({ target, expression: written, pin, source }: Statement): void {
    const { known, readOnly = [] } = this.scope;
    const expression = known ? fold(written, known) : written;
    this.source = source;
    if (this.flags.has(target)) this.fail(`"${target}" is a flag, and cannot be set again.`);
    if (readOnly.includes(target) || Object.hasOwn(known ?? {}, target))
      this.fail(`"${target}" cannot be changed.`);
    const label = `${formatName(target)} = ${formatExpression(expression)}`;
    if (expression.kind === 'test' || expression.kind === 'below') {
      if (this.names.has(target)) this.fail(`"${target}" is a field element, not a flag.`);
      const sides = 'of' in expression ? [expression.of] : [expression.left, expression.right];
      const operands = sides.map((side) => this.operand(side));
      this.emit(expression.kind, operands, { label, flag: target });
      this.flags.add(target);
    } else {
      const operand = this.operand(expression);
      const computesNothing =
        ['name', 'constant'].includes(expression.kind) || operand.kind === 'choice';
      const isAlias = computesNothing && !pin && !['name', 'constant'].includes(written.kind);
      const needsCopy = computesNothing && !isAlias;
      this.names.set(target, needsCopy ? this.emit('copy', [operand], { label }) : operand);
      this.assignedAt.set(target, source);
      if (isAlias) return;
    }
    const last = this.operations.length - 1;
    const { inversion, label: step } = this.operations[last];
    this.amend(last, { pin, target, label: inversion ? `${formatName(target)} = ${step}` : label });
  }

  /** An output is written straight to its home, unless the old value there is still needed. */
  finish(section: Section): void {
    const changed = this.scope.outputs.filter((name) => this.assignedAt.has(name));
    const missing = this.scope.outputs.find((name) => !this.names.has(name));
    this.source = section.source;
    if (missing) this.fail(`The section "${section.name}" must set "${missing}".`);
    const copy = (name: string, operand: Operand): number => {
      this.source = this.assignedAt.get(name)!;
      return this.emit('copy', [operand], { label: `store ${formatName(name)}` }).id;
    };
    const makers = changed.map((name) => {
      const operand = this.names.get(name)!;
      return operand.kind === 'result' ? operand.id : copy(name, operand);
    });
    changed.forEach((name, index) => {
      const id = makers[index];
      const tooEarly = this.operations.slice(id + 1).some((later) => readsVariable(later, name));
      const needsCopy = tooEarly || this.operations[id].output !== undefined;
      this.amend(needsCopy ? copy(name, { kind: 'result', id }) : id, { output: name });
    });
  }

  private fail(problem: string): never {
    throw new ListingError(problem, this.source);
  }

  private amend(id: number, changes: Partial<Operation>): void {
    this.operations[id] = { ...this.operations[id], ...changes };
  }

  private emit(
    kind: Operation['kind'],
    operands: Operand[],
    details: Details,
    shift = 0,
  ): Value & { id: number } {
    const id = this.operations.length;
    if (id === MAX_OPERATIONS) this.fail(`A section may hold ${MAX_OPERATIONS} operations.`);
    this.operations.push({ id, kind, operands, shift, source: this.source, ...details });
    return { kind: 'result', id };
  }

  private operand(expression: Expression): Operand {
    const details = { label: formatExpression(expression) };
    switch (expression.kind) {
      case 'name':
        return this.lookUp(expression.name);
      case 'constant':
        if (expression.value === 0 || expression.value === 1)
          return { kind: 'constant', value: expression.value };
        return this.fail(`${expression.value} can only be the first factor of a product.`);
      case 'add':
      case 'subtract':
      case 'multiply': {
        const { kind, left, right } = expression;
        if (kind === 'multiply' && left.kind === 'constant' && Math.abs(left.value) > 1)
          return this.multiple(left.value, right);
        const operands = [this.operand(left), this.operand(right)];
        return this.emit(kind, operands, details);
      }
      case 'square': {
        const { of, shift, count } = expression;
        if (count && !this.scope.counts?.includes(count)) this.fail(`Unknown counter "${count}".`);
        return this.square(this.operand(of), shift, { ...details, count });
      }
      case 'inverse':
        return this.inverse(this.operand(expression.of));
      case 'test':
      case 'below':
        return this.fail('A test must be a statement of its own.');
      case 'choice': {
        const { flag, ifSet, ifClear } = expression;
        if (!this.flags.has(flag)) {
          this.fail(`Unknown flag "${flag}". Known here: ${[...this.flags].join(', ') || 'none'}.`);
        }
        const sides = { ifSet: this.value(ifSet), ifClear: this.value(ifClear) };
        const choice = { kind: 'choice', flag, ...sides } as const;
        return this.scope.copiesChoices ? this.emit('copy', [choice], details) : choice;
      }
    }
  }

  /** A multiplexer obeys one flag at a time, so a choice inside a choice is stored first. */
  private value(expression: Expression): Value {
    const operand = this.operand(expression);
    if (operand.kind !== 'choice') return operand;
    return this.emit('copy', [operand], { label: formatExpression(expression) });
  }

  private lookUp(name: string): Operand {
    const known = [...this.names.keys()].join(', ');
    return this.names.get(name) ?? this.fail(`"${name}" has no value here. Known: ${known}.`);
  }

  private square(operand: Operand, shift: number, details: Details): Operand {
    const { maxShift = shift } = this.scope;
    let power = operand;
    for (let left = shift; left > 0; left -= maxShift) {
      power = this.emit('square', [power], details, Math.min(left, maxShift));
    }
    return power;
  }

  /** By doubling and adding, as a sum is far cheaper than a product. */
  private multiple(factor: number, term: Expression): Operand {
    const labelOf = (value: number): Details => ({
      label: formatExpression({ kind: 'multiply', left: { kind: 'constant', value }, right: term }),
    });
    const once = this.operand(term);
    let sum = once;
    for (const { from, by, to } of additionChain(Math.abs(factor)))
      sum = this.emit('add', [sum, by === from ? sum : once], labelOf(to));
    if (factor > 0) return sum;
    return this.emit('subtract', [{ kind: 'constant', value: 0 }, sum], labelOf(factor));
  }

  /** β_j = a^(2^j - 1), for each j on the addition chain of `last`. */
  private runsOfOnes(a: Operand, last: number): Record<number, Operand> {
    const betas: Record<number, Operand> = { 1: a };
    for (const inversion of additionChain(last)) {
      const { from, by, to } = inversion;
      const power = `β_{${from}}${formatPower(by)}`;
      const raised = this.square(betas[from], by, { label: power, inversion });
      const label = `β_{${to}} = ${power}·β_{${by}}`;
      betas[to] = this.emit('multiply', [raised, betas[by]], { label, inversion });
    }
    return betas;
  }

  /** Fermat: a^(q - 2) in a field of q elements. In GF(2^m) that is the square of β_(m-1), as Itoh and Tsujii have it. */
  private inverse(a: Operand): Operand {
    const { fieldBits, prime = 1n << BigInt(fieldBits) } = this.scope;
    const { leadingOnes, rest } = powerChain(prime - 2n);
    const betas = this.runsOfOnes(a, leadingOnes);
    let [power, name] = [betas[leadingOnes], `β_{${leadingOnes}}`];
    for (const { squarings, ones } of rest) {
      const label = name + formatPower(squarings);
      power = this.square(power, squarings, { label, inversion: 'finish' });
      if (ones === 0) continue;
      const details = { label: `γ = ${label}·β_{${ones}}`, inversion: 'finish' } as const;
      [power, name] = [this.emit('multiply', [power, betas[ones]], details), 'γ'];
    }
    return power;
  }
}

export function lower(section: Section, scope: Scope): Dataflow {
  const lowering = new Lowering(scope, section.source);
  for (const statement of section.statements) lowering.statement(statement);
  lowering.finish(section);
  return { section, operations: lowering.operations };
}
