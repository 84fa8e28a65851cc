/** Whoever has moved a slider often moves it again, so the next design is made ready meanwhile. */
import { ownInstruments, type Configuration } from '#design';
import { builtModel, requestFor, runAhead } from '#engine';
import { chosenSettings, repair } from '#state';

/** The new design's own views come first. */
const PAUSE_MS = 60;

/** One more step in the same direction, if that is a design. */
function onward(before: Configuration, now: Configuration): Configuration | null {
  const { core, parameters, sources } = now;
  const moved = core.parameters.find(({ name }) => before.parameters[name] !== parameters[name]);
  if (core.own || core !== before.core || moved?.kind !== 'integer') return null;
  const [from, to] = [before, now].map((each) => Number(each.parameters[moved.name]));
  const step = { [moved.name]: to + Math.sign(to - from) };
  return repair(core, chosenSettings(now, sources), step, sources).configuration;
}

/** Nothing is built for a guess. @param lifetime that of the run on screen. */
export async function lookAhead(
  before: Configuration,
  now: Configuration,
  signal: AbortSignal,
  lifetime: AbortSignal,
): Promise<void> {
  const next = onward(before, now);
  if (!next) return;
  await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  const model = signal.aborted ? null : await builtModel(next, next.sources, signal);
  if (!model || signal.aborted) return;
  const cycles = next.operation.predictCycles?.().totalCycles.mean ?? Infinity;
  runAhead({ ...requestFor(next), model }, cycles, lifetime);
  // The cores remember their microcode.
  ownInstruments(next);
}
