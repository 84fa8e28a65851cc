/** Follows a run line by line, with the listing worked out in the reference arithmetic. */
import type { Audit, Inputs, Pass, Step } from '#design';
import type { BinaryCurve } from '#math';
import { squared, type Constants } from '#microcode';
import { LiveFrame, type Frame, type Run } from '#sim';
import { LISTING, writes, type Program } from '../plan/assembler';
import type { Row, Term } from '../plan/row';
import { positionOf } from './position';

type Values = Map<string, bigint>;

/** The steps of a row, in the order of the datapath. Its results go into `values`. */
function stepsOf(
  row: Row,
  { cascade }: Program,
  { field }: BinaryCurve,
  values: Values,
  frame: Frame,
): Step[] {
  const late = { product: 0n, power: 0n, one: 1n };
  const termsOf = (terms: readonly Term[]): bigint[] =>
    terms
      .filter(({ timesA }) => !timesA || values.get('a'))
      .map((term) =>
        term.kind === 'register'
          ? squared(field, values.get(term.register.name) ?? 0n, term.shift)
          : late[term.kind],
      );
  const total = (terms: readonly bigint[]): bigint => terms.reduce((sum, term) => sum ^ term, 0n);
  const steps: Step[] = [];
  const note = (step: Omit<Step, 'cycle' | 'source' | 'actual'>, signal: string): unknown =>
    steps.push({
      ...step,
      cycle: frame.cycle,
      source: row.source,
      actual: frame.value(`u_alu.${signal}`),
    });

  if (row.product) {
    const operands = [row.product.a, row.product.b].map((terms) => total(termsOf(terms)));
    const step = { unit: 'multiplier', label: row.product.label, operands };
    operands.forEach((expected, side) => note({ ...step, expected, isOperand: true }, 'ab'[side]));
    note({ ...step, expected: (late.product = field.mul(operands[0], operands[1])) }, 'product');
  }
  if (row.power) {
    const base = total(termsOf(row.power.base));
    const step = { unit: 'cascade', label: row.power.label, operands: [base] };
    note({ ...step, expected: base, isOperand: true }, 'base');
    late.power = squared(field, base, row.power.links * cascade.squaringsPerLink);
    note({ ...step, expected: late.power }, 'power');
  }
  const sums = row.results.map(({ terms }) => termsOf(terms));
  row.results.forEach(({ target, label }, index) => {
    const [operands, expected] = [sums[index], total(sums[index])];
    note(
      { unit: 'sum with its squarers', label, target: target.name, operands, expected },
      `result${index}_o`,
    );
    values.set(target.name, expected);
  });
  return steps;
}

export function auditOf(
  program: Program,
  curve: BinaryCurve,
  constants: Constants,
  run: Run,
  { point }: Inputs,
): Audit {
  const { field, a, b } = curve;
  const values = new Map(
    Object.entries({ RA2: point.x, RB2: point.y, RA3: a, RB4: constants.b?.value ?? b, a: a & 1n }),
  );
  const passes: Pass[] = [];
  run.replay(0, run.totalCycles, (cycle) => {
    const frame = new LiveFrame(run.model);
    const position = positionOf(program, frame);
    if (position?.offset === 0)
      passes.push({ section: position.section, start: cycle, entry: new Map(values), steps: [] });
    if (position && writes(position.row))
      passes.at(-1)?.steps.push(...stepsOf(position.row, program, curve, values, frame));
  });
  const closing = ['invert_z', 'convert'];
  return {
    field,
    passes,
    listings: { files: [LISTING], closing, results: ['RA1', 'RB1'], b: ['RB4', b], byLine: true },
  };
}
