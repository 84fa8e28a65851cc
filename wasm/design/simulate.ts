/** Runs a configuration on its model, and checks the answer against the reference arithmetic. */
import { toHex } from '#math';
import {
  DEFAULT_CYCLE_LIMIT,
  Model,
  Recorder,
  requireAnyPowerUp,
  RunStopped,
  type LoadOptions,
  type RecorderOptions,
  type Run,
} from '#sim';
import type { Configuration } from './configuration';
import { whyNoEstimate } from './edited-rtl';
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
  const longest = operation.predictCycles?.().totalCycles.max;
  if (longest === undefined) return operation.cycleLimit ?? DEFAULT_CYCLE_LIMIT;
  return Math.max(1_000_000, 8 * Math.ceil(longest));
}

export type RunOptions = RecorderOptions & Pick<LoadOptions, 'onPrint'>;

/** The run alone, for a caller that knows the right answer from elsewhere. */
export async function runHardware(
  configuration: Configuration,
  model: Uint8Array,
  options: RunOptions = {},
): Promise<Outcome & { run: Run }> {
  const { core, design, sources, operation, inputs } = configuration;
  const { onPrint, signal } = options;
  const { strobes = [] } = design.hardware();
  const recorder = new Recorder(await Model.load(model, { onPrint }), strobes, {
    ...options,
    cycleLimit: options.cycleLimit ?? cycleLimitFor(configuration),
  });
  const outcome = await operation.drive(recorder, inputs).catch((error: unknown) => {
    if (error instanceof RunStopped && error.reason === 'limit' && operation.predictCycles) {
      const usual = Math.round(operation.predictCycles().totalCycles.mean).toLocaleString('en');
      error.message += ` This operation usually takes ${usual} cycles.`;
    }
    throw error;
  });
  const run = recorder.finish();
  // The check triples the time, and the tests have made it for the RTL and programs as they ship.
  if (whyNoEstimate(core, sources) || operation.runsOwnProgram?.(inputs)) {
    await requireAnyPowerUp({
      model,
      strobes,
      run,
      signal,
      repeat: async (pins) =>
        sameResults((await operation.drive(pins, inputs)).results, outcome.results),
    });
  }
  return { ...outcome, run };
}

export async function simulate(
  configuration: Configuration,
  modelBytes: Uint8Array,
  options?: RunOptions,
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
