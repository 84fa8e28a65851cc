import { expect, test } from 'vitest';
import { comparableFigures } from '#space';
import { configureCore, synthesiseCore } from '#testing';
import literature from './published';

const published = (lut6: number) =>
  comparableFigures(literature.results.find(({ printed }) => printed.lut6 === lut6)!);

test('the default takes fewer cycles than Harb et al., and more LUTs than they or Li and Li', async () => {
  const [harb, li] = [published(8409), published(9470)];
  const cycles = (await configureCore('ladder')).operation.predictCycles().cycles.mean;
  const { lut6, flipFlops } = await synthesiseCore('ladder');

  expect([cycles, harb.cycles, li.cycles]).toEqual([1348, 2480, 1363]);
  expect(lut6 / harb.lut6).toBeCloseTo(1.4, 1);
  expect(flipFlops / harb.flipFlops).toBeCloseTo(1.1, 1);
  expect(flipFlops).toBeLessThan(li.flipFlops);
  expect((lut6 * cycles) / 1e6).toBeCloseTo(16.3, 0);
  expect([harb, li].map(({ areaCycles }) => (areaCycles / 1e6).toFixed(1))).toEqual([
    '20.9',
    '12.9',
  ]);
}, 600_000);
