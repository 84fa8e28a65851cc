/** Runs a configuration on its model, and checks the answer against the reference arithmetic. */
import { toHex } from '../math/polynomial';
import { Model } from '../sim/model';
import { Recorder, type RecorderOptions } from '../sim/recorder';
import type { Run } from '../sim/run';
import type { Configuration } from './configuration';
import type { Outcome, Result } from './operation';

export interface Report {
  readonly cycles: number;
  readonly totalCycles: number;
  readonly results: readonly Result[];
  readonly expected: readonly Result[];
  /** Null for a person's own program, which need not compute what the reference does. */
  readonly matchesReference: boolean | null;
}

export type ResultText =
  { value: string } | { x: string | null; y: string | null; infinity: boolean };

/** A result as the JSON output has it. */
export function resultText(result: Result, bits: number): ResultText {
  if ('value' in result) return { value: toHex(result.value, bits) };
  const { point } = result;
  if (!point) return { x: null, y: null, infinity: true };
  return { x: toHex(point.x, bits), y: toHex(point.y, bits), infinity: false };
}

export function sameResults(ours: readonly Result[], theirs: readonly Result[]): boolean {
  const text = (results: readonly Result[]): string =>
    JSON.stringify(results.map((result) => resultText(result, 0)));
  return text(ours) === text(theirs);
}

/** Generous against the schedule, yet a design that never finishes is stopped soon. */
function cycleLimitFor({ operation }: Configuration): number {
  return Math.max(1_000_000, 8 * Math.ceil(operation.predictCycles().totalCycles.max));
}

/** The run alone, for a caller that knows the right answer from elsewhere. */
export async function runHardware(
  configuration: Configuration,
  modelBytes: Uint8Array,
  options: RecorderOptions = {},
): Promise<Outcome & { run: Run }> {
  const { design, operation, inputs } = configuration;
  const recorder = new Recorder(await Model.load(modelBytes), design.hardware().strobes, {
    ...options,
    cycleLimit: options.cycleLimit ?? cycleLimitFor(configuration),
  });
  const outcome = await operation.drive(recorder, inputs);
  return { ...outcome, run: recorder.finish() };
}

export async function simulate(
  configuration: Configuration,
  modelBytes: Uint8Array,
  options?: RecorderOptions,
): Promise<{ run: Run; report: Report }> {
  const { operation, inputs } = configuration;
  const { cycles, results, run } = await runHardware(configuration, modelBytes, options);
  const expected = operation.expected(inputs);
  const matchesReference = operation.runsOwnProgram?.(inputs)
    ? null
    : sameResults(results, expected);
  return {
    run,
    report: { cycles, totalCycles: run.totalCycles, results, expected, matchesReference },
  };
}
