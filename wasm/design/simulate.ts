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
  type Taps,
} from '#sim';
import type { Configuration } from './configuration';
import { whyNoEstimate } from './edited-rtl';
import type { Fault } from './fault/fault';
import { isByHand, type Outcome, type Result } from './operation';
import { pinOf } from './own/description';
import { requireSecondRun } from './own/second-run';

export interface Report {
  readonly cycles: number;
  readonly totalCycles: number;
  readonly results: readonly Result[];
  readonly expected: readonly Result[];
  /** Null for pins set by hand, and for a person's own program, which need not compute k·P. */
  readonly matchesReference: boolean | null;
  /** Where a wrong run went wrong. */
  readonly fault?: Fault;
}

export type ResultText =
  | { value: string }
  | { valid: boolean }
  | { x: string | null; y: string | null; infinity: boolean };

/** A result as the JSON output has it. */
export function resultText(result: Result, bits: number): ResultText {
  if ('value' in result) return { value: toHex(result.value, bits) };
  if ('valid' in result) return { valid: result.valid };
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

export interface RunOptions extends RecorderOptions, Pick<LoadOptions, 'onPrint'> {
  /** For one of many runs on a model: it is neither repeated from other states, nor traced if wrong. */
  readonly isQuick?: boolean;
  /** The model, if it is loaded already. */
  readonly loaded?: Model;
  /** The toggles to count, which the model then holds. */
  readonly taps?: Taps;
}

const OUR_FLAGS = /^(done|busy|ready|valid)_o$/;

/** The same work from other contents of the registers, and for a module, after another operation. */
async function requireRepeatable(
  configuration: Configuration,
  model: Uint8Array,
  { run, results }: Outcome & { run: Run },
  signal?: AbortSignal,
): Promise<void> {
  const { design, operation, inputs } = configuration;
  const { handshake } = design;
  const isSame = (outcome: Outcome): boolean => sameResults(outcome.results, results);
  await requireAnyPowerUp({
    model,
    strobes: design.hardware().strobes ?? [],
    flags: handshake
      ? [handshake.ports.done ?? [], handshake.ports.ready ?? []]
          .flat()
          .map((each) => pinOf(each).port)
      : run.manifest.ports.map(({ name }) => name).filter((name) => OUR_FLAGS.test(name)),
    run,
    signal,
    repeat: async (pins) => isSame(await operation.drive(pins, inputs)),
  });
  if (!handshake || handshake.oneshot || !sameResults(results, operation.expected(inputs))) return;
  await requireSecondRun(model, operation, inputs, {
    isSame,
    cycleLimit: cycleLimitFor(configuration),
    signal,
  });
}

/** The run alone, for a caller that knows the right answer from elsewhere. */
export async function runHardware(
  configuration: Configuration,
  model: Uint8Array,
  options: RunOptions = {},
): Promise<Outcome & { run: Run }> {
  const { core, design, sources, operation, inputs } = configuration;
  const { onPrint, signal } = options;
  const { strobes = [] } = design.hardware();
  const loaded = options.loaded?.restart() ?? (await Model.load(model, { onPrint }));
  const cycleLimit = options.cycleLimit ?? cycleLimitFor(configuration);
  const recorder = new Recorder(loaded, strobes, { ...options, cycleLimit });
  if (options.taps) loaded.countToggles(options.taps);
  const outcome = await operation.drive(recorder, inputs).catch((error: unknown) => {
    if (error instanceof RunStopped && error.reason === 'limit' && operation.predictCycles) {
      const usual = Math.round(operation.predictCycles().totalCycles.mean).toLocaleString('en');
      error.message += ` This operation usually takes ${usual} cycles.`;
    }
    const done = design.handshake?.ports.done;
    if (
      error instanceof RunStopped &&
      error.reason === 'limit' &&
      done &&
      error.message.endsWith(`${pinOf(done).port}.`)
    )
      error.message = `The module never ${pinOf(done).level ? 'raises' : 'lowers'} ${pinOf(done).port}. ${error.message}`;
    throw error;
  });
  const finished = { ...outcome, run: recorder.finish() };
  // The check triples the time, and the tests have made it for the RTL and programs as they ship.
  const isUntried = whyNoEstimate(core, sources) || operation.runsOwnProgram?.(inputs);
  if (isUntried && !options.isQuick && !isByHand(operation))
    await requireRepeatable(configuration, model, finished, signal);
  return finished;
}

export async function simulate(
  configuration: Configuration,
  modelBytes: Uint8Array,
  options?: RunOptions,
): Promise<{ run: Run; report: Report }> {
  const { operation, inputs } = configuration;
  const { run, ...outcome } = await runHardware(configuration, modelBytes, options);
  const { cycles, results } = outcome;
  const expected = operation.expected(inputs);
  const hasVerdict = !operation.runsOwnProgram?.(inputs) && !isByHand(operation);
  const matchesReference = hasVerdict ? sameResults(results, expected) : null;
  const report = { cycles, totalCycles: run.totalCycles, results, expected, matchesReference };
  if (matchesReference !== false || options?.isQuick) return { run, report };
  const { findFault } = await import('./fault/find');
  const fault = await findFault({ configuration, model: modelBytes, run, outcome, expected });
  return { run, report: { ...report, fault } };
}
