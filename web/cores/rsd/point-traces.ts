/** The point operations near the cursor, each with its stretch of the power model. */
import { MNEMONICS, unitOf, type Mnemonic, type Unit } from '#cores/rsd';
import { stateNamesOf } from '#sim';
import { pulses, stretchesOf, valueAt, type Scan } from './scan';

export interface PointTrace {
  readonly mnemonic: Mnemonic;
  readonly start: number;
  /** Register bit flips in each of its cycles. */
  readonly flips: Uint32Array;
  /** Cycles are counted from `start`, and `to` is included. */
  readonly steps: readonly { unit: Unit; from: number; to: number }[];
  /** Cycles until the next point instruction, if there is one. */
  readonly pause: number | null;
  readonly bitIndex: number;
  readonly keyBit: number;
}

const SIGNALS = [
  'u_controller.state_q',
  'u_controller.opcode',
  'u_controller.bit_index_q',
  'u_controller.key_bit',
  'issue',
  'store',
  'unit_function',
];

export const scanPointTraces: Scan<PointTrace[]> = async (run, span, signal) => {
  const registers = run.registers.map(({ name }) => name);
  const [[state, opcode, bitIndex, keyBit, issue, store, unitFunction], flips] = await Promise.all([
    stretchesOf(run, SIGNALS, span, signal),
    run.flips(registers, span, { signal }),
  ]);
  const nameOf = (signal: string, value: number): string | undefined =>
    stateNamesOf(run.manifest, signal)?.[value];
  const stores = pulses(store);
  // An instruction starts in the cycle before the controller waits for it.
  const waits = state.filter(({ value }) => nameOf('u_controller.state_q', value) === 'Wait');
  return waits.flatMap(({ start: waiting, end }, index) => {
    const start = waiting - 1;
    if (start < span.from || end === span.to) return [];
    const steps = pulses(issue)
      .filter((cycle) => cycle >= start && cycle < end)
      .map((cycle) => ({
        unit: unitOf(nameOf('unit_function', valueAt(unitFunction, cycle))),
        from: cycle - start,
        to: (stores.find((each) => each > cycle) ?? end) - start,
      }));
    const next = waits.at(index + 1);
    return {
      mnemonic: MNEMONICS[valueAt(opcode, start)],
      start,
      flips: flips.max.subarray(start - span.from, end - span.from),
      steps,
      pause: next ? next.start - 1 - end : null,
      bitIndex: valueAt(bitIndex, start),
      keyBit: valueAt(keyBit, start),
    };
  });
};
