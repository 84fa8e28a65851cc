import { describe, expect, it } from 'vitest';
import { loadAllCores } from '#cores';
import { configure, PAPER_FIGURES } from '#design';
import { sources } from '#testing';
import { problemParameter } from './grid';
import { comparableFigures, inOurUnits, resultsOn } from './overlay';
import { estimatePoint } from './points';
import { linesOf, measure } from './study';

const published = (await loadAllCores()).filter((core) => core.literature);
const all = await Promise.all(
  published.map(async (core) => ({ core, ...(await core.literature()).default })),
);

describe.each(all)('the literature of $core.id', ({ core, results, studies }) => {
  it('gives each result a device, a source and a chart that shows it', () => {
    expect(results.length).toBeGreaterThan(0);
    for (const result of results) {
      const { parameters, operation } = configure(
        core,
        { ...result.settings, op: result.op },
        sources,
      );
      const problem = parameters[problemParameter(core).name];
      expect(resultsOn(core, results, problem, result.op)).toContain(result);
      expect([result.device, result.where, result.paper.title]).not.toContain('');
      if (result.unlike) expect(result.note, result.label).toBeTruthy();
      if (result.printedFor) expect(result.derived, result.label).toBeTruthy();
      if (result.negligibleLoading) {
        const { cycles, totalCycles } = operation.predictCycles();
        expect(totalCycles.mean / cycles.mean, result.label).toBeLessThan(1.01);
      }
    }
  });

  it('gives every published line of a study the figures that its chart asks for', () => {
    for (const { id, charts, paperCharts = [], parameter } of studies) {
      for (const { x, y, published = [] } of charts) {
        for (const { parameters, figures } of published.flatMap(({ points }) => points)) {
          const ours = inOurUnits(figures);
          const across = x ? measure(x, ours, ours, parameters) : parameters[parameter];
          expect(across + measure(y, ours, ours, parameters), id).toBeGreaterThan(0);
        }
      }
      for (const { x, y, lines } of paperCharts) {
        for (const { parameters, figures } of lines.flatMap(({ points }) => points))
          expect((x ? figures[x] : parameters[parameter]) + figures[y], id).toBeGreaterThan(0);
      }
    }
  });

  it('has studies in which every line has designs and every chart has figures', () => {
    expect(new Set(studies.map(({ id }) => id)).size).toBe(studies.length);
    for (const study of studies) {
      for (const { label, designs, op } of linesOf(core, study)) {
        expect(designs.length, `${study.id} ${label}`).toBeGreaterThan(0);
        const figures = designs.map((each) => estimatePoint(core, each, op, sources).figures);
        for (const quantity of study.charts.flatMap(({ x, y }) => (x ? [x, y] : [y]))) {
          const values = figures.map((each, index) =>
            measure(quantity, each, figures[0], designs[index]),
          );
          expect(values.every(Number.isFinite), `${study.id} ${label}`).toBe(true);
        }
      }
    }
  });
});

describe('published results', () => {
  const results = all.flatMap((each) => each.results);

  it('cover five papers and two open cores', () => {
    expect(new Set(results.map(({ paper }) => paper.title)).size).toBe(7);
  });

  const known = (figures) =>
    Object.fromEntries(Object.entries(figures).filter(([, value]) => !Number.isNaN(value)));
  const comparable = (wanted) => known(comparableFigures(results.find(wanted)));

  it('bring none of the papers’ own units to our axes', () => {
    const everything = Object.fromEntries(Object.keys(PAPER_FIGURES).map((id) => [id, 1]));
    expect(known(inOurUnits({ ...everything, timeUs: 1, delayNs: 1 }))).toEqual({});
    expect(comparable(({ printed }) => printed.alms === 3852)).toEqual({ cycles: 10_018 });
    expect(comparable(({ printed }) => printed.slices === 10_420)).toEqual({ cycles: 21 });
    expect(comparable(({ printed }) => printed.aluts)).toEqual({
      cycles: 361_700,
      totalCycles: 361_700,
    });
  });

  it('have LUTs of the size that their device has', () => {
    const withLuts = results.filter(({ printed }) => printed.lut4 ?? printed.lut6);
    expect(withLuts.length).toBeGreaterThan(30);
    for (const { device, printed } of withLuts) {
      const size = /(Virtex-5|-7)\b/.test(device) ? 'lut6' : 'lut4';
      expect(
        Object.keys(printed).filter((id) => id.startsWith('lut')),
        device,
      ).toEqual([size]);
    }
  });

  it('are charted for the whole operation', () => {
    const derived = results.filter(({ derived }) => derived);
    expect(new Set(derived.map((result) => comparableFigures(result).cycles))).toEqual(
      new Set([2480, 3533, 8612, 1873, 1869, 1879, 1889]),
    );
    expect(comparable(({ printed }) => printed.lut6 === 8409)).toEqual({
      lut6: 8409,
      flipFlops: 3023,
      cycles: 2480,
      totalCycles: 2480,
      areaCycles: 8409 * 2480,
    });
  });

  it('keep figures for other work off our axes', () => {
    for (const cycles of [130_200, 2_201_000, 4_752_000, 152])
      expect(comparable(({ printed }) => printed.cycles === cycles)).toEqual({});
    expect(comparable(({ printed }) => printed.lut4 === 26_122)).toEqual({ cycles: 30 });
  });

  it('have cycles that agree with their own clock and time', () => {
    for (const { label, device, printed, settings } of results) {
      const { cycles, clockMhz, routedUs } = printed;
      // On K-163 the time alone includes the τ-NAF conversion.
      if (!cycles || !clockMhz || !routedUs || settings.curve === 'K-163') continue;
      expect(Math.abs(cycles / clockMhz / routedUs - 1), `${label} ${device}`).toBeLessThan(0.03);
    }
  });
});
