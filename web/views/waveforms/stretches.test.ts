import { beforeAll, expect, it, vi } from 'vitest';
import { levelFor, TileCache, wholeRun, type Load, type Viewport } from '#draw';
import { scanWaves, type Run, type Slice, type Wave } from '#sim';
import { PULSE_PERIOD, runCounter } from '#testing';
import { stretchesOf } from './stretches';

const CYCLES = 200_000;
const WIDTH = 1000;
const track = (name: string, low: number, width: number) => ({ id: name, name, low, width });
const [PULSE, COUNT, HIGH_BIT] = [
  track('pulse', 0, 1),
  track('slow_q', 0, 13),
  track('count_q', 17, 1),
];
type SliceTrack = Slice & { id: string };

let run: Run;
beforeAll(async () => {
  run = await runCounter(CYCLES);
});

function open() {
  const load = vi.fn<Load<SliceTrack, Wave>>((...request) => scanWaves(run, ...request));
  const cache = new TileCache(CYCLES, load, () => undefined);
  const shown = (slice: SliceTrack, viewport: Viewport) =>
    stretchesOf(
      cache.pieces(slice, viewport, levelFor(viewport, WIDTH)),
      (2 * (viewport.to - viewport.from)) / WIDTH,
    );
  async function read(tracks: SliceTrack[], viewport: Viewport) {
    cache.request(tracks, viewport, levelFor(viewport, WIDTH));
    const unread = () => shown(tracks[0], viewport).filter(({ content }) => content === 'unread');
    await vi.waitFor(() => expect(unread()).toEqual([]), { timeout: 60_000 });
  }
  return { cache, load, shown, read };
}

it('shows every pulse, exact edges and no false calm when zoomed out', async () => {
  const { shown, read } = open();
  const whole = wholeRun(CYCLES);
  expect(shown(PULSE, whole)).toEqual([{ ...whole, content: 'unread' }]);
  await read([PULSE, COUNT, HIGH_BIT], whole);

  const marks = shown(PULSE, whole).filter(({ content }) => content !== 0n);
  const pulses = Array.from(
    { length: Math.floor(CYCLES / PULSE_PERIOD) },
    (_, at) => (at + 1) * PULSE_PERIOD,
  );
  expect(marks.map(({ to }) => to)).toEqual(pulses);
  expect(shown(COUNT, whole)).toEqual([{ ...whole, content: 'busy' }]);
  expect(shown(HIGH_BIT, whole)).toEqual([
    { from: 0, to: 2 ** 17, content: 0n },
    { from: 2 ** 17, to: CYCLES + 1, content: 1n },
  ]);
});

it('stands in with a coarse tile until the fine ones arrive', async () => {
  const { cache, shown, read } = open();
  await read([COUNT], wholeRun(CYCLES));
  const close = { from: 1023, to: 1026 };
  expect(shown(COUNT, close)).toEqual([{ ...close, content: 'busy' }]);
  cache.request([COUNT], close, 0);
  await vi.waitFor(
    () => expect(shown(COUNT, close).map(({ content }) => content)).toEqual([1023n, 1024n, 1025n]),
    {
      timeout: 60_000,
    },
  );
});

it('gives up a tile that has left the view', async () => {
  const { cache, load, read } = open();
  cache.request([PULSE], wholeRun(CYCLES), 2);
  await read([PULSE], { from: 100, to: 120 });
  expect(load.mock.calls.map(([, span, signal]) => [span.resolution, signal.aborted])).toEqual([
    [256, true],
    [1, false],
  ]);
});
