/** Questions about long stretches of a run. They look at every cycle and keep only a summary. */
import { nextTask } from '#base';
import { mask } from '#math';
import { ChangeDetector } from './change-detector';
import type { Run } from './run';
import { tapsOf } from './taps';
import type { Flips, SearchTarget, Slice, Span, Wave } from './wave';

/** Other requests, such as the frame under the cursor, wait at most this long for a scan. */
const TURN_MS = 8;
const CYCLES_PER_CLOCK_READ = 32;
const CYCLES_PER_COUNT = 128;

/** Visits cycles `from` to `to - 1` in turns, between which others may use the run. */
async function sweep(
  run: Run,
  { from, to }: Omit<Span, 'resolution'>,
  signal: AbortSignal | undefined,
  visit: (cycle: number) => boolean | void,
): Promise<void> {
  for (let cycle = from; cycle < to;) {
    run.seek(cycle);
    const deadline = performance.now() + TURN_MS;
    do {
      run.seek(cycle);
      if (visit(cycle++)) return;
    } while (cycle < to && (cycle % CYCLES_PER_CLOCK_READ > 0 || performance.now() < deadline));
    await nextTask();
    signal?.throwIfAborted();
  }
}

export async function scanWaves(
  run: Run,
  slices: readonly Slice[],
  span: Span,
  signal?: AbortSignal,
): Promise<Wave[]> {
  run.seek(span.from);
  const detector = new ChangeDetector(run.model, slices);
  const drafts = slices.map(() => ({
    starts: [] as number[],
    busy: [] as number[],
    words: [] as number[],
    since: span.from,
    followsShort: false,
  }));

  function endStretch(slice: number, end: number): void {
    const draft = drafts[slice];
    // A stretch at either end of the span may go on outside it, so it is never taken as short.
    const short = end - draft.since < span.resolution && draft.since > span.from && end < span.to;
    if (short && draft.followsShort) {
      draft.busy[draft.busy.length - 1] = 1;
    } else {
      draft.starts.push(draft.since);
      draft.busy.push(0);
      detector.copyHeld(slice, draft.words);
    }
    draft.followsShort = short;
    draft.since = end;
  }

  let now = span.from;
  const onChange = (slice: number): void => endStretch(slice, now);
  await sweep(run, span, signal, (cycle) => {
    now = cycle;
    detector.compare(onChange);
  });
  return drafts.map((draft, slice) => {
    endStretch(slice, span.to);
    const { stride, shift } = detector.layouts[slice];
    const [starts, words] = [new Uint32Array(draft.starts), new Uint32Array(draft.words)];
    return { starts, busy: new Uint8Array(draft.busy), words, stride, shift };
  });
}

/** A cycle's flips are those of the clock edge that ends it, so the last has none. */
export async function scanFlips(
  run: Run,
  registers: readonly string[],
  { from, to, resolution }: Span,
  signal?: AbortSignal,
): Promise<Flips> {
  const length = Math.ceil((to - from) / resolution);
  const max = new Uint32Array(length);
  const sums = new Float64Array(length);
  const taps = tapsOf([registers.map((name) => run.model.signal(name))]);
  const end = Math.min(to, run.totalCycles);
  let deadline = performance.now() + TURN_MS;
  for (let first = from; first < end; first += CYCLES_PER_COUNT) {
    run.toggles(taps, first, Math.min(first + CYCLES_PER_COUNT, end)).forEach((flips, offset) => {
      const entry = Math.floor((first + offset - from) / resolution);
      max[entry] = Math.max(max[entry], flips);
      sums[entry] += flips;
    });
    if (performance.now() < deadline) continue;
    await nextTask();
    signal?.throwIfAborted();
    deadline = performance.now() + TURN_MS;
  }
  const cyclesOf = (entry: number): number => Math.min(resolution, to - from - entry * resolution);
  return { max, mean: Float32Array.from(sums, (sum, entry) => sum / cyclesOf(entry)) };
}

/** The nearest cycle strictly after, or before, `origin` in which the target occurs. */
export async function search(
  run: Run,
  { slice, value }: SearchTarget,
  origin: number,
  direction: 1 | -1,
  signal?: AbortSignal,
): Promise<number | null> {
  const { model } = run;
  const source = model.signal(slice.name);
  const matches = (): boolean =>
    value === undefined ||
    ((model.read(source) >> BigInt(slice.low)) & mask(slice.width)) === value;

  /** The first hit in the direction of the search. */
  async function searchIn(from: number, to: number): Promise<number | null> {
    let found: number | null = null;
    run.seek(Math.max(from - 1, 0));
    const detector = new ChangeDetector(model, [slice]);
    await sweep(run, { from, to }, signal, (cycle) => {
      let arrives = cycle === 0 && value !== undefined;
      detector.compare(() => (arrives = true));
      if (arrives && matches()) found = cycle;
      return direction > 0 && found !== null;
    });
    return found;
  }

  if (direction > 0) return searchIn(origin + 1, run.totalCycles + 1);
  // A model only runs forwards, so the way back goes from one checkpoint to the one before.
  const { checkpoints } = run.recording;
  for (let to = origin; to > 0;) {
    const from = to > 1 ? checkpoints.atOrBefore(to - 2).cycle + 1 : 0;
    const found = await searchIn(from, to);
    if (found !== null) return found;
    to = from;
  }
  return null;
}
