/** Follows each processor operation by operation, with the listing worked out in the reference arithmetic. */
import type { Audit, Pass, Step } from '#design';
import { compute, readyAt, type Computed } from '#microcode';
import { LiveFrame, type Frame, type Run } from '#sim';
import { indices, type Architecture } from '../parameters';
import type { Program, Routine } from '../plan/program';
import { flagOf, positionOf, processorSignal, storageSignal } from './signals';

const UNIT_NAMES = {
  multiply: 'multiplier',
  add: 'adder',
  square: 'squarer',
  copy: 'squarer',
  test: 'test for zero',
};

/** Returns what to call in every cycle. A result is read from the storage, a cycle after it was made. */
function follower(
  fap: Architecture,
  program: Program,
  processor: number,
  passes: Pass[],
): (frame: Frame) => void {
  const stored = (frame: Frame, address: number): bigint =>
    fap.basis.toPolynomial(frame.value(storageSignal(processor, address)));
  let current: { steps: Step[]; computed: Computed[] } | undefined;
  let pending: ((frame: Frame) => void) | undefined;

  function open({ name, contract, schedule }: Routine, frame: Frame): void {
    const entry = new Map(
      program.variables.map((variable, address) => [variable, stored(frame, address)]),
    );
    if (contract.choice) entry.set(contract.choice, BigInt(flagOf(frame, processor, 'choice')));
    entry.set('gap', frame.value(processorSignal(processor, 'gap')));
    current = { steps: [], computed: compute(schedule.dataflow, fap.curve.field, new Map(entry)) };
    passes.push({ section: name, start: frame.cycle, entry, steps: current.steps });
  }

  return (frame) => {
    pending?.(frame);
    pending = undefined;
    const position = positionOf(frame, program, processor);
    if (!position) return;
    const { routine, cycle } = position;
    if (cycle === 0) open(routine, frame);
    const slot = routine.schedule.slots.find(
      (each) => each.operation.kind !== 'test' && readyAt(each) - 1 === cycle,
    );
    const address = slot && routine.addressOf[slot.operation.id];
    if (!slot || !current || address === undefined) return;
    const { id, kind, source, label, target } = slot.operation;
    const { steps, computed } = current;
    const { operands, value: expected } = computed[id];
    const unit =
      UNIT_NAMES[kind as keyof typeof UNIT_NAMES] +
      (fap.processors > 1 ? ` of processor ${processor}` : '');
    pending = (next) =>
      steps.push({
        cycle: frame.cycle,
        source,
        unit,
        label,
        target,
        operands,
        expected,
        actual: stored(next, address),
      });
  };
}

export function auditOf(fap: Architecture, program: Program, run: Run): Audit {
  const { field, b } = fap.curve;
  const passes: Pass[] = [];
  const followers = indices(fap.processors).map((processor) =>
    follower(fap, program, processor, passes),
  );
  run.replay(0, run.totalCycles, () =>
    followers.forEach((follow) => follow(new LiveFrame(run.model))),
  );
  const files = program.listings.map(({ file }) => file);
  const closing = [...(fap.koblitz ? [] : ['recover']), 'invert', 'affine'];
  return { field, passes, listings: { files, closing, results: ['X', 'Y'], b: ['b', b] } };
}
