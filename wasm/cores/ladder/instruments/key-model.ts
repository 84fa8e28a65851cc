/** The ladder as an attacker predicts it: by its listing, with λ = 1 and no mask. */
import type { KeyModel } from '#design';
import type { BinaryCurve } from '#math';
import { compute, flagsRead, readyAt, valuesRead, type Constants, type Dataflow } from '#microcode';
import { KEY_FLAGS } from '../plan/listings';
import type { Schedules } from '../plan/program';
import { LAMBDA } from '../plan/protection';

/** By operation id. */
function hangsOnKey({ operations }: Dataflow): boolean[] {
  const hangs: boolean[] = [];
  for (const operation of operations) {
    hangs.push(
      flagsRead(operation).some((flag) => KEY_FLAGS.includes(flag)) ||
        valuesRead(operation).some((value) => value.kind === 'result' && hangs[value.id]),
    );
  }
  return hangs;
}

export function keyModelOf(
  { field, b }: BinaryCurve,
  { setup, step }: Schedules,
  constants: Constants,
): KeyModel {
  const hangs = hangsOnKey(step.dataflow);
  return {
    stores: step.slots.flatMap((slot) => {
      const { id, output } = slot.operation;
      return output && hangs[id] ? { name: output, cycle: readyAt(slot) - 1 } : [];
    }),
    start(point) {
      // The ladder takes a 1 to come before the top bit.
      const values = new Map([
        ...Object.entries({ ...point, b: constants.b?.value ?? b, [LAMBDA]: 1n, bit: 1n }),
        ...constants.spare.map(({ name, value }) => [name, value] as const),
      ]);
      compute(setup.dataflow, field, values);
      return values;
    },
    next(state) {
      const withBit = (bit: bigint): Map<string, bigint> =>
        new Map(state).set('bit', bit).set('swap', bit ^ state.get('bit')!);
      const states = [withBit(0n), withBit(1n)] as const;
      const first = compute(step.dataflow, field, states[0]);
      compute(step.dataflow, field, states[1], (id) => (hangs[id] ? undefined : first[id].value));
      return states;
    },
  };
}
