/**
 * A model's registers start at 0, and real ones at anything. So the work is done again from other
 * contents, and must come out the same.
 */
import { Model, type PowerUp } from './model';
import { Recorder, RunStopped } from './recorder';
import type { Run } from './run';
import type { Pins } from './types';

export interface Trial {
  readonly model: Uint8Array;
  readonly strobes: readonly string[];
  /** The outputs that a reset must settle: those of the handshake, and no part of a result. */
  readonly flags: readonly string[];
  /** The run from zeros. */
  readonly run: Run;
  /** Drives the pins as in that run, and resolves to whether the results are the same. */
  repeat(pins: Pins): Promise<boolean>;
  readonly signal?: AbortSignal;
}

interface Difference {
  /** Completes "the design …". */
  readonly effect: string;
  readonly run: Run;
}

/** Ones reach every flag, and random values what ones would cancel or wrap. */
const FILLS = { ones: 'all ones', random: 'random bits' } as const;

async function differenceFrom(powerUp: PowerUp, trial: Trial): Promise<Difference | null> {
  const { totalCycles } = trial.run;
  const model = await Model.load(trial.model, { powerUp });
  const pins = new Recorder(model, trial.strobes, {
    cycleLimit: totalCycles,
    signal: trial.signal,
  });
  // A driver may start before it looks at `done_o`, and a host need not.
  const reference = trial.run.model;
  trial.run.rewind();
  const flag = trial.flags.find(
    (name) => pins.read(name) !== reference.read(reference.signal(name)),
  );
  try {
    if (flag) return { effect: `has another ${flag} after reset`, run: pins.finish() };
    const isSame = await trial.repeat(pins);
    const run = pins.finish();
    if (!isSame) return { effect: 'gives another result', run };
    return run.totalCycles === totalCycles ? null : { effect: 'finishes early', run };
  } catch (error) {
    if (!(error instanceof RunStopped)) throw error;
    const effect = error.reason === 'limit' ? 'does not finish in time' : 'stops itself';
    return { effect, run: error.run };
  }
}

/** By bisection, a signal that mends the run if it starts at 0 as well as all before it. */
async function findCulprit(fill: PowerUp['fill'], trial: Trial): Promise<string | null> {
  const names = trial.run.signals.map(({ name }) => name);
  const isMendedBy = async (count: number): Promise<boolean> =>
    !(await differenceFrom({ fill, except: names.slice(0, count) }, trial));
  let [tooFew, enough] = [0, names.length];
  if (!(await isMendedBy(enough))) return null;
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >>> 1;
    if (await isMendedBy(middle)) enough = middle;
    else tooFew = middle;
  }
  return names[enough - 1];
}

/** Rejects with the run that differed. */
export async function requireAnyPowerUp(trial: Trial): Promise<void> {
  for (const fill of ['ones', 'random'] as const) {
    const difference = await differenceFrom({ fill }, trial);
    if (!difference) continue;
    const culprit = (await findCulprit(fill, trial)) ?? 'A register that the model does not expose';
    throw new RunStopped(
      `${culprit} is used without a reset or a first value: when registers power up as ${FILLS[fill]} and not as 0, the design ${difference.effect}.`,
      'power-up',
      difference.run,
    );
  }
}
