/** Breaks a section's formulas into operations. Equal terms are not shared: what is written runs. */
import { additionChain } from './addition-chain';
import { readsVariable, type Dataflow, type Operand, type Operation, type Value } from './dataflow';
import { fold, formatExpression, formatName, formatPower, type Expression } from './expression';
import type { Section, Statement } from './listing';
import { ListingError, type SourceLine } from './source';

const MAX_OPERATIONS = 500;

export interface Scope {
  /** m of GF(2^m), which `inverse()` needs. */
  readonly fieldBits: number;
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
  readonly known?: Readonly<Record<string, 0 | 1>>;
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
    if (expression.kind === 'test') {
      if (this.names.has(target)) this.fail(`"${target}" is a field element, not a flag.`);
      this.emit('test', [this.operand(expression.of)], { label, flag: target });
      this.flags.add(target);
    } else {
      const operand = this.operand(expression);
      const computesNothing = ['name', 'constant', 'choice'].includes(expression.kind);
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
        return expression;
      case 'add':
      case 'multiply': {
        const operands = [this.operand(expression.left), this.operand(expression.right)];
        return this.emit(expression.kind, operands, details);
      }
      case 'square': {
        const { of, shift, count } = expression;
        if (count && !this.scope.counts?.includes(count)) this.fail(`Unknown counter "${count}".`);
        return this.square(this.operand(of), shift, { ...details, count });
      }
      case 'inverse':
        return this.inverse(this.operand(expression.of));
      case 'test':
        return this.fail('A test for zero must be a statement of its own.');
      case 'choice': {
        const { flag, ifSet, ifClear } = expression;
        if (!this.flags.has(flag)) {
          this.fail(`Unknown flag "${flag}". Known here: ${[...this.flags].join(', ') || 'none'}.`);
        }
        return { kind: 'choice', flag, ifSet: this.value(ifSet), ifClear: this.value(ifClear) };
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

  /** Itoh-Tsujii: with β_j = a^(2^j - 1), the inverse is the square of β_(m-1). */
  private inverse(a: Operand): Operand {
    const last = this.scope.fieldBits - 1;
    let beta = a;
    for (const inversion of additionChain(last)) {
      const { from, by, to } = inversion;
      const power = `β_{${from}}${formatPower(by)}`;
      const raised = this.square(beta, by, { label: power, inversion });
      const label = `β_{${to}} = ${power}·β_{${by}}`;
      beta = this.emit('multiply', [raised, by === from ? beta : a], { label, inversion });
    }
    return this.square(beta, 1, { label: `β_{${last}}^{2}`, inversion: 'finish' });
  }
}

export function lower(section: Section, scope: Scope): Dataflow {
  const lowering = new Lowering(scope, section.source);
  for (const statement of section.statements) lowering.statement(statement);
  lowering.finish(section);
  return { section, operations: lowering.operations };
}
