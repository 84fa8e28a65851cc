import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { expectedValues, PULSE_PERIOD, RING_BITS, runCounter } from '#testing';
import type { Run } from './run';
import { scanFlips, scanWaves, search } from './scan';
import { stretchValue, type Slice } from './wave';

const CYCLES = 9000;
const WIDTHS = { ring_q: RING_BITS, count_q: 32, slow_q: 13, pulse: 1, 'lane_q[1]': 3, load_i: 1 };
const SETTINGS = { seed: 7, numRuns: 60 };

const known = Array.from({ length: CYCLES + 1 }, (_, cycle) => expectedValues(cycle));
const valueAt = ({ name, low, width }: Slice, cycle: number) =>
  BigInt.asUintN(width, known[cycle][name] >> BigInt(low));

const slices = fc
  .constantFrom(...Object.entries(WIDTHS))
  .chain(([name, bits]) =>
    fc
      .nat(bits - 1)
      .chain((low) =>
        fc.integer({ min: 1, max: bits - low }).map((width) => ({ name, low, width })),
      ),
  );
const spans = fc
  .tuple(fc.nat(CYCLES), fc.integer({ min: 1, max: 1500 }), fc.constantFrom(1, 16, 256))
  .map(([from, length, resolution]) => ({
    from,
    to: Math.min(from + length, CYCLES + 1),
    resolution,
  }));
const range = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, index) => from + index);

let run: Run;
beforeAll(async () => {
  run = await runCounter(CYCLES);
});

describe('scanWaves', () => {
  it('gives exact values, and calls only short-lived ones busy', async () => {
    const property = fc.asyncProperty(
      fc.array(slices, { maxLength: 3 }),
      spans,
      async (chosen, span) => {
        (await scanWaves(run, chosen, span)).forEach((wave, index) => {
          const slice = chosen[index];
          const changes = range(span.from, span.to).filter(
            (cycle) => cycle === span.from || valueAt(slice, cycle) !== valueAt(slice, cycle - 1),
          );
          expect(wave.starts[0]).toBe(span.from);
          wave.starts.forEach((start, stretch) => {
            const end = wave.starts[stretch + 1] ?? span.to;
            const inside = changes.filter((cycle) => cycle >= start && cycle < end);
            const longest = Math.max(...inside.map((cycle, at) => (inside[at + 1] ?? end) - cycle));
            const holds = wave.busy[stretch]
              ? inside.length > 1 && longest < span.resolution
              : inside.length === 1 && stretchValue(wave, stretch) === valueAt(slice, start);
            if (!holds || inside[0] !== start) expect.fail(`wrong from cycle ${start}`);
          });
        });
      },
    );
    await fc.assert(property, SETTINGS);
  });

  it('keeps a one-cycle pulse at the coarsest resolution', async () => {
    const whole = { from: 0, to: CYCLES + 1, resolution: 4096 };
    const [wave] = await scanWaves(run, [{ name: 'pulse', low: 0, width: 1 }], whole);
    expect([...wave.starts]).toEqual([
      0,
      PULSE_PERIOD - 1,
      PULSE_PERIOD,
      2 * PULSE_PERIOD - 1,
      2 * PULSE_PERIOD,
    ]);
  });

  it('refuses bits that the signal lacks', async () => {
    const scan = scanWaves(run, [{ name: 'slow_q', low: 8, width: 6 }], {
      from: 0,
      to: 1,
      resolution: 1,
    });
    await expect(scan).rejects.toThrow('slow_q has no bits 13 to 8');
  });

  it('shares the run with other requests, and can be cancelled', async () => {
    const long = await runCounter(400_000);
    const pulse = [{ name: 'pulse', low: 0, width: 1 }];
    const span = { from: 0, to: 400_001, resolution: 1 };
    const undisturbed = await scanWaves(long, pulse, span);
    const meddler = setInterval(() => long.frame(123), 1);
    const disturbed = await scanWaves(long, pulse, span).finally(() => clearInterval(meddler));
    expect(disturbed).toEqual(undisturbed);

    const controller = new AbortController();
    const scan = scanWaves(long, pulse, span, controller.signal);
    controller.abort();
    await expect(scan).rejects.toMatchObject({ name: 'AbortError' });
  });
});

describe('scanFlips', () => {
  it('counts the bits that each clock edge changes', async () => {
    const property = fc.asyncProperty(
      fc.subarray(['ring_q', 'count_q', 'slow_q', 'lane_q[1]']),
      spans,
      async (chosen, span) => {
        const flipsAt = (cycle: number) =>
          chosen
            .map((name) =>
              (known[cycle][name] ^ known[Math.min(cycle + 1, CYCLES)][name]).toString(2),
            )
            .join('')
            .replaceAll('0', '').length;
        const { max, mean } = await scanFlips(run, chosen, span);
        const groups = range(0, Math.ceil((span.to - span.from) / span.resolution)).map((entry) => {
          const start = span.from + entry * span.resolution;
          return range(start, Math.min(start + span.resolution, span.to)).map(flipsAt);
        });
        expect([...max]).toEqual(groups.map((flips) => Math.max(...flips)));
        expect([...mean]).toEqual(
          groups.map((flips) => Math.fround(flips.reduce((a, b) => a + b) / flips.length)),
        );
      },
    );
    await fc.assert(property, { ...SETTINGS, numRuns: 25 });
  });
});

describe('search', () => {
  it('finds the nearest change, or arrival at a value, in both directions', async () => {
    const cycles = fc.oneof(fc.nat(CYCLES), fc.constantFrom(0, 1, 2, 256, 257, 258, CYCLES));
    const property = fc.asyncProperty(
      slices,
      cycles,
      fc.option(cycles),
      async (slice, origin, sample) => {
        const value = sample === null ? undefined : valueAt(slice, sample);
        const hits = range(0, CYCLES + 1).filter((cycle) => {
          const now = valueAt(slice, cycle);
          const arrives = cycle === 0 ? value !== undefined : now !== valueAt(slice, cycle - 1);
          return arrives && (value === undefined || now === value);
        });
        expect(await search(run, { slice, value }, origin, 1)).toBe(
          hits.find((hit) => hit > origin) ?? null,
        );
        expect(await search(run, { slice, value }, origin, -1)).toBe(
          hits.findLast((hit) => hit < origin) ?? null,
        );
      },
    );
    await fc.assert(property, SETTINGS);
  });
});
