/** A module must not need a reset between operations, unless its core.yaml says so. */
import { Model, Recorder, RunStopped } from '#sim';
import type { Inputs, Operation, Outcome } from '../operation';

const REST_CYCLES = 4;

/** Rejects with the run of two operations, if the second differs from the same on its own. */
export async function requireSecondRun(
  model: Uint8Array,
  operation: Operation,
  inputs: Inputs,
  {
    isSame,
    cycleLimit,
    signal,
  }: { isSame(outcome: Outcome): boolean; cycleLimit: number; signal?: AbortSignal },
): Promise<void> {
  const pins = new Recorder(await Model.load(model), [], { cycleLimit: 2 * cycleLimit, signal });
  // Other operands, so that a result which was left over cannot pass for the new one.
  const other = (value: bigint): bigint => (value === 3n ? 2n : 3n);
  const before = { ...inputs, a: other(inputs.a), b: 1n, k: inputs.k.map(other) };
  const refuse = (effect: string, run = pins.finish()): never => {
    const message = `It is right after a reset, but ${effect} as the second operation, which starts in cycle ${start}. Something is not set afresh at the start. If it needs a reset each time, put "oneshot: true" into core.yaml.`;
    throw new RunStopped(message, 'error', run);
  };
  const isStopped = (error: unknown): RunStopped => {
    if (error instanceof RunStopped) return error;
    throw error;
  };
  // A fault with those other operands is not this run's to report.
  if ((await operation.drive(pins, before).catch(isStopped)) instanceof RunStopped) return;
  for (let rest = 0; rest < REST_CYCLES; rest++) pins.step();
  const start = pins.cycle;
  const second = await operation.drive(pins, inputs).catch(isStopped);
  if (second instanceof RunStopped) refuse('gives no result', second.run);
  else if (!isSame(second)) refuse('gives another result');
}
