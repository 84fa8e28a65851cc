/** Checks each operation of a run on the words that it was given. */
import type { Audit, Inputs, Pass } from '#design';
import { PrimeField } from '#math';
import type { Slot } from '#microcode';
import { LiveFrame, type Frame, type Run, type Sources } from '#sim';
import { operandsOf } from '../operations';
import { compile } from '../plan/compile';
import { modulusOf } from '../plan/constants';
import { READ_CYCLES } from '../plan/machine';
import type { Routine } from '../plan/program';
import type { OperationId } from '../plan/routes';
import { radixOf, type Shape } from '../plan/shape';
import { isProduct, positionOf, type Subject } from './position';

/** An operation whose words are still being gathered. */
interface Pending {
  readonly slot: Slot;
  readonly routine: Routine;
  readonly pass: Pass;
  readonly start: number;
  readonly latency: number;
  readonly words: Record<'a' | 'b' | 'reduced', bigint>;
}

/** What the unit should make of two stored numbers. Tests and choices show in what follows them. */
function resultOf(shape: Shape, { slot, routine, words: { a, b } }: Pending): bigint | undefined {
  const field = new PrimeField(modulusOf(shape, routine.leg.isModuloN));
  if (isProduct(slot)) return field.div(a * b, radixOf(shape));
  if (!field.contains(a) || !field.contains(b)) return undefined;
  const { kind } = slot.operation;
  return kind === 'add' ? field.add(a, b) : kind === 'subtract' ? field.sub(a, b) : undefined;
}

export function auditOf(
  subject: Subject,
  op: OperationId,
  sources: Sources,
  run: Run,
  inputs: Inputs,
): Audit {
  const { shape } = subject;
  const { curve, segments, width } = shape;
  const { field } = curve;
  const { lowered } = compile(op, shape, sources);
  const radix = field.reduce(radixOf(shape));
  const Rinv = field.inv(radix);
  /** As the listings mean them, which is not as they are stored. */
  const values = new Map(Object.entries({ ...lowered.constants, a: curve.a, R: radix, Rinv }));
  for (const name of Object.keys(lowered.inputs))
    values.set(name, field.mul(operandsOf(inputs)[name], Rinv));
  const passes: Pass[] = [];
  let pending: Pending[] = [];

  function finish(each: Pending, cycle: number): void {
    const { a, b, reduced: actual } = each.words;
    const { source, label, target, output } = each.slot.operation;
    if (output) values.set(output, field.mul(actual, Rinv));
    const unit = `${isProduct(each.slot) ? 'multiplier' : 'adder'} or the reducer`;
    const expected = resultOf(shape, each) ?? actual;
    each.pass.steps.push({
      cycle,
      source,
      label,
      target,
      unit,
      operands: [a, b],
      expected,
      actual,
    });
  }

  /** @returns whether more words are to come. */
  function gather(each: Pending, frame: Frame): boolean {
    const age = frame.cycle - each.start;
    const firstWords = { a: READ_CYCLES, b: READ_CYCLES, reduced: each.latency - 1 };
    for (const signal of ['a', 'b', 'reduced'] as const) {
      const word = age - firstWords[signal];
      if (word >= 0 && word < segments)
        each.words[signal] |= frame.value(signal) << BigInt(word * width);
    }
    // By now the pass before has stored its last word, and this one nothing.
    if (age === segments && each.pass.entry.size === 0) {
      const flags = { bit: frame.value('u_scanner.bit_q'), swap: frame.value('u_scanner.swap_q') };
      Object.assign(each.pass, { entry: new Map([...values, ...Object.entries(flags)]) });
    }
    if (age < firstWords.reduced + segments - 1) return true;
    const { flag } = each.slot.operation;
    if (flag)
      values.set(flag, (frame.value('flags') >> BigInt(each.routine.flags.indexOf(flag))) & 1n);
    else finish(each, frame.cycle);
    return false;
  }

  run.replay(0, run.totalCycles, (cycle) => {
    const frame = new LiveFrame(run.model);
    pending = pending.filter((each) => gather(each, frame));
    const position = frame.number('u_sequencer.age_q') === 0 && positionOf(subject, frame);
    if (!position) return;
    const { routine, time, activities } = position;
    const section = routine.leg.dataflow.section.name;
    if (time === 0) passes.push({ section, start: cycle, entry: new Map(), steps: [] });
    for (const { slot, latency } of activities.filter(({ age }) => age === 0)) {
      const words = { a: 0n, b: 0n, reduced: 0n };
      pending.push({ slot, routine, latency, words, start: cycle, pass: passes.at(-1)! });
    }
  });
  const closing = ['recover', 'invert', 'convert'];
  const results = Object.keys(lowered.results);
  // A verification runs several sections as one, which cannot be set beside ours one by one.
  if (op === 'verify') return { field, passes };
  return { field, passes, listings: { files: lowered.files, closing, results, b: ['b', curve.b] } };
}
