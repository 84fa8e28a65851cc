import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadCore } from '#cores';
import { findDevice, resolveParameters } from '#design';
import { sources } from '#testing';
import { bestWithin, fits, searchBeyond } from './budget';
import { grid, gridSize, neighbours, variedWithin } from './grid';
import { paretoFinder } from './pareto';
import { createEstimator, withRouting, withSynthesis } from './points';

const ffcp = await loadCore('ffcp');
const estimate = createEstimator(sources);
const FIELD = { curve: 'sect113r1' };
const pointsOf = (varied: string[]) =>
  [...grid(ffcp, FIELD, varied)].map((parameters) => estimate(ffcp, parameters, 'mul'));

describe('paretoFinder', () => {
  it('keeps exactly the pairs that no other beats', () => {
    const pairs = fc.array(fc.tuple(fc.nat(9), fc.nat(9)));
    const property = fc.property(pairs, (all) => {
      const unbeaten = all.filter(
        ([a, b]) => !all.some(([c, d]) => c <= a && d <= b && c + d < a + b),
      );
      const front = paretoFinder(
        all,
        ([a]) => a,
        ([, b]) => b,
      )();
      expect(front.map(String)).toEqual([...new Set(unbeaten.map(String))].sort());
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('grids', () => {
  it('hold only valid designs, whose dependent defaults follow the varied values', () => {
    const designs = [...grid(ffcp, FIELD, ['segments', 'stages'])];
    expect(designs).toHaveLength(7 * 4);
    for (const design of designs) {
      const { segments, stages } = design;
      expect(design).toEqual(resolveParameters(ffcp.parameters, { ...FIELD, segments, stages }));
    }
  });

  it('vary as many parameters as the limit allows', () => {
    expect(variedWithin(ffcp, FIELD, 500)).toEqual(expect.arrayContaining(['segments', 'stages']));
    expect(gridSize(ffcp, FIELD, variedWithin(ffcp, FIELD, 500), 10_000)).toBeLessThanOrEqual(500);
  });

  it('keep neighbours on the same field, a custom one included', () => {
    const custom = { curve: 'custom', poly: '17,3,0', 'curve-a': '1', 'curve-b': '1' };
    const chosen = resolveParameters(ffcp.parameters, custom);
    const around = [...neighbours(ffcp, chosen)];
    expect(new Set(around.map(({ segments }) => segments)).size).toBe(7);
    for (const design of around) expect(design).toMatchObject(custom);
  });
});

describe('budgets', () => {
  const charted = pointsOf(['segments', 'stages']);
  const areas = charted.map(({ cost }) => cost.lut6).sort((a, b) => a - b);
  const budget = { lut6: areas[14], constantTime: false };

  it('give the fastest designs within the limit, fastest first', () => {
    const times = charted
      .filter(({ cost }) => cost.lut6 <= budget.lut6)
      .map(({ figures }) => figures.timeUs)
      .sort((a, b) => a - b);
    const found = bestWithin(charted, budget, 3);
    expect(found.map(({ figures }) => figures.timeUs)).toEqual(times.slice(0, 3));
    expect(bestWithin(charted, { ...budget, lut6: areas[0] - 1 }, 3)).toEqual([]);
  });

  it('go by synthesis where there is one', () => {
    const [best] = bestWithin(charted, budget, 1);
    expect(fits(withSynthesis(best, { ...best.cost, lut6: budget.lut6 + 1 }), budget)).toBe(false);
  });

  it('can demand timing that is independent of the key', async () => {
    const ladder = await loadCore('ladder');
    const timingOf = (schedule: string) => {
      const parameters = resolveParameters(ladder.parameters, { curve: 'toy5', schedule });
      return fits(estimate(ladder, parameters, 'kp'), { constantTime: true });
    };
    expect([timingOf('fast'), timingOf('paper')]).toEqual([true, false]);
  });

  it('are searched beyond the parameters that the chart varies', () => {
    const few = pointsOf([]);
    const tight = { lut6: few[0].cost.lut6 - 1, constantTime: false };
    expect(bestWithin(few, tight, 1)).toEqual([]);
    expect(bestWithin([...searchBeyond(few, tight, estimate)], tight, 1)).toHaveLength(1);
  });
});

describe('a budget with a time or a part', () => {
  const points = pointsOf(['segments', 'stages']);
  const routedAt = (point, fmaxMHz) =>
    withRouting(point, {
      device: 'ecp5-85k',
      fits: true,
      fmaxMHz,
      luts: 1,
      flipFlops: 1,
      dsp: 0,
      blockRams: 0,
    });

  it('picks the smallest design that is safely in time, and drops it if routing says otherwise', () => {
    const budget = { timeUs: 0.45, constantTime: true };
    const [best] = bestWithin(points, budget, 1);
    const safe = points.filter(({ figures }) => figures.timeUs * 1.1 <= budget.timeUs);
    expect(safe.length).toBeLessThan(points.length);
    expect(best.cost.lut6).toBe(Math.min(...safe.map(({ cost }) => cost.lut6)));
    const justEnough = best.figures.totalCycles / budget.timeUs;
    expect([0.99, 1.01].map((share) => fits(routedAt(best, share * justEnough), budget))).toEqual([
      false,
      true,
    ]);
  });

  it('leaves out what the part cannot hold', async () => {
    const ladder = await loadCore('ladder');
    const point = estimate(ladder, resolveParameters(ladder.parameters, { multipliers: 3 }));
    const fitsOn = (name) => fits(point, { device: findDevice(name), constantTime: false });
    expect(['ecp5-25k', 'ecp5-85k'].map(fitsOn)).toEqual([false, true]);
  });
});

describe('DSP blocks', async () => {
  const prime = await loadCore('prime');
  const point = estimate(prime, resolveParameters(prime.parameters, {}), 'kp');
  const within = (limits) => fits(point, { constantTime: false, ...limits });

  it('count into the area on every chart', () => {
    const { cost, figures } = point;
    expect(figures.lut6).toBe(cost.lut6 + 16_000);
    expect(figures.areaCycles).toBe(figures.lut6 * figures.totalCycles);
  });

  it('count against the limit on LUTs, unless the budget allows them', () => {
    expect(within({ lut6: 6000 })).toBe(false);
    expect(within({ lut6: 6000, dsp: 16 })).toBe(true);
    expect(within({ lut6: 6000, device: findDevice('ecp5-25k') })).toBe(true);
    expect([15, 0].map((dsp) => within({ dsp }))).toEqual([false, false]);
    expect(within({ blockRams: 0 })).toBe(true);
  });
});
