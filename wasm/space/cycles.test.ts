/** Charts take their cycles from the schedule. This holds the schedule to the RTL, off the presets. */
import { describe, expect, it } from 'vitest';
import { loadAllCores } from '#cores';
import { FULL, modelBytes, runCore, sources } from '#testing';
import { estimatePoint } from './points';
import { holdOutSet } from './sample';
import { simulateCycles } from './simulated-cycles';

const SAMPLE = { seed: 7, count: FULL ? 6 : 1, maxLuts: FULL ? 20_000 : 3000 };

describe.each(await loadAllCores())('random designs of $id', (core) => {
  it('run in the cycles that the charts give them', async () => {
    const designs = holdOutSet(core, sources, SAMPLE);
    expect(designs.length).toBeGreaterThan(0);
    for (const parameters of designs) {
      for (const { id: op } of core.design(parameters, sources).operations) {
        const { counts } = estimatePoint(core, parameters, op, sources);
        const { report } = await runCore(core.id, { ...parameters, op });
        for (const figure of ['cycles', 'totalCycles']) {
          const { min, max } = counts[figure];
          const name = `${figure} of ${op} with ${JSON.stringify(parameters)}`;
          expect(report[figure], name).toBeGreaterThanOrEqual(min);
          expect(report[figure], name).toBeLessThanOrEqual(max);
        }
      }
    }
  });

  it('take the mean cycles that the charts give them, over random inputs', async () => {
    const [parameters] = holdOutSet(core, sources, SAMPLE);
    const model = await modelBytes(core.design(parameters, sources).hardware());
    const simulated = await simulateCycles({ core, parameters, sources }, model);
    for (const { id: op } of core.design(parameters, sources).operations) {
      const { min, mean, max } = estimatePoint(core, parameters, op, sources).counts.cycles;
      // The mean of eight runs lies well inside the range. With a constant time it is exact.
      expect(Math.abs(simulated[op].cycles.mean - mean), op).toBeLessThanOrEqual((max - min) / 3);
    }
  });
});
