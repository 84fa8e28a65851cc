import { describe, expect, it } from 'vitest';
import { sources } from '../../testing';
import { configure } from '../configuration';
import { loadAllCores } from '../registry';
import { problemParameter } from './grid';
import { likeForLike, publishedValue, resultsOn } from './overlay';
import { estimatePoint } from './points';
import { linesOf, measure } from './study';

const all = await Promise.all(
  (await loadAllCores()).map(async (core) => ({ core, ...(await core.literature()).default })),
);

describe.each(all)('the literature of $core.id', ({ core, results, studies }) => {
  it('gives each result a device, a source and a chart that shows it', () => {
    expect(results.length).toBeGreaterThan(0);
    for (const result of results) {
      const { parameters } = configure(core, { ...result.settings, op: result.op }, sources);
      const problem = parameters[problemParameter(core).name];
      expect(resultsOn(core, results, problem, result.op)).toContain(result);
      expect([result.device, result.where, result.paper.title]).not.toContain('');
      if (result.likeForLike) expect(result.note, result.label).toBeTruthy();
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

  it('cover five papers', () => {
    expect(new Set(results.map(({ paper }) => paper.title)).size).toBe(5);
  });

  it('keep the 226 cycles of Harb et al. as printed, beside the count for a full scalar', () => {
    const result = results.find(({ printed }) => printed.cycles === 226);
    expect(publishedValue(result.printed, 'totalCycles')).toBe(226);
    expect(publishedValue(likeForLike(result), 'totalCycles')).toBe(2480);
    expect(publishedValue(likeForLike(result), 'lut6')).toBe(result.printed.area.value);
  });

  it('have no place on an axis for which the paper gives no figure', () => {
    expect(publishedValue({ cycles: 17 }, 'areaCycles')).toBeUndefined();
    expect(publishedValue({ cycles: 17, clockMhz: 12 }, 'timeUs')).toBeUndefined();
  });
});
