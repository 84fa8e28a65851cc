/** Follows a run operation by operation, with the listing worked out in the reference arithmetic. */
import type { Audit, Inputs, Pass } from '#design';
import { extraValues, KEY_BIT, type Loading } from '#lib';
import type { BinaryCurve } from '#math';
import { compute, type Computed, type Slot } from '#microcode';
import { LiveFrame, type Frame, type Run } from '#sim';
import type { ControlStore } from '../plan/control-store';
import { RESULTS } from '../plan/listings';
import type { Unit } from '../plan/machine';
import { LAMBDA, MASK } from '../plan/protection';
import type { Activity } from '../plan/timeline';
import type { Routine } from '../plan/wiring';
import { bitChanged, isFinishing, MASK_SIGNAL, positionOf, SWAP_SIGNAL, unitOf } from './position';

const UNIT_NAMES: Partial<Record<Unit, string>> = { tester: 'test for zero', copy: 'register' };

/** The signals of an operation's operands and of its result. A copy that nothing reads has none. */
function signalsOf(
  { program }: ControlStore,
  activity: Activity,
): { operands: string[]; result?: string } {
  const { routine, slot } = activity;
  const unit = unitOf(activity);
  const { id, operands } = slot.operation;
  if (unit === 'tester') return { operands: ['u_alu.tested'], result: 'is_zero' };
  if (unit === 'copy') {
    const register = routine.registerOf[id];
    const result = register && `gen_register[${register - program.operands.length}].value_d`;
    return { operands: [], result: result || undefined };
  }
  const scope = `u_alu.gen_${unit}${unit === 'cascade' ? '' : `[${slot.instance}]`}`;
  const sides = (routine.crossed[id] ? ['b', 'a'] : ['a', 'b']).slice(0, operands.length);
  const result = { multiplier: 'product', squarer: 'square', adder: 'sum', cascade: 'power' }[unit];
  return { operands: sides.map((side) => `${scope}.${side}`), result: `${scope}.${result}` };
}

interface Subject {
  readonly curve: BinaryCurve;
  readonly loading: Loading;
  readonly listings: readonly string[];
}

export function auditOf(
  store: ControlStore,
  { curve, loading, listings }: Subject,
  run: Run,
  { point, entropy }: Inputs,
): Audit {
  const { field } = curve;
  const constants = loading.constants();
  const values = new Map([
    ...extraValues(loading, entropy)
      .slice(0, 1)
      .map((value) => [LAMBDA, value] as const),
    ...Object.entries({ ...point, b: constants.b?.value ?? curve.b }),
    ...constants.spare.map(({ name, value }) => [name, value] as const),
  ]);
  const passes: (Pass & { routine: Routine; computed: Computed[] })[] = [];
  const [starts, ends] = [new Map<Slot, number>(), new Map<Slot, number>()];

  /** Steps overlap, so an operation belongs to the pass of its own count, which need not be the latest. */
  function passOf({ routine, slot, age }: Activity, frame: Frame): (typeof passes)[number] {
    const counts = age === 0 ? starts : ends;
    const count = counts.get(slot) ?? 0;
    counts.set(slot, count + 1);
    const known = passes.filter((pass) => pass.routine === routine)[count];
    if (known) return known;
    values.set('bit', frame.value(KEY_BIT)).set('swap', frame.value(SWAP_SIGNAL));
    const { dataflow } = routine.schedule;
    if (store.program.blinding) values.set(MASK, frame.value(MASK_SIGNAL));
    // A changed listing is compared with ours as it is written, without the exchange before it.
    const entry = new Map(values).set('swap', BigInt(bitChanged(frame)));
    const computed = compute(dataflow, field, values);
    passes.push({
      section: dataflow.section.name,
      start: frame.cycle,
      entry,
      steps: [],
      routine,
      computed,
    });
    return passes.at(-1)!;
  }

  function note(activity: Activity, frame: Frame): void {
    const { slot, age } = activity;
    const unit = unitOf(activity);
    const hasResult = isFinishing(activity);
    if (age > 0 && !hasResult) return;
    const { steps, computed } = passOf(activity, frame);
    const { id, source, label, target } = slot.operation;
    const { operands, value } = computed[id];
    const step = {
      cycle: frame.cycle,
      source,
      label,
      target,
      operands,
      unit: UNIT_NAMES[unit] ?? unit,
    };
    const signals = signalsOf(store, activity);
    if (age === 0) {
      signals.operands.forEach((signal, side) =>
        steps.push({
          ...step,
          expected: operands[side],
          actual: frame.value(signal),
          isOperand: true,
        }),
      );
    }
    if (hasResult && signals.result)
      steps.push({ ...step, expected: value, actual: frame.value(signals.result) });
  }

  run.replay(0, run.totalCycles, () => {
    const frame = new LiveFrame(run.model);
    for (const activity of positionOf(store, frame).activities) note(activity, frame);
  });
  return {
    field,
    passes,
    listings: { files: listings, closing: ['convert'], results: RESULTS, b: ['b', curve.b] },
  };
}
