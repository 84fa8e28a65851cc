/** Charts take their cycles from the schedule. This holds the schedule to the RTL, off the presets. */
import { describe, expect, it } from 'vitest';
import { FULL, runCore, sources } from '../testing';
import { loadAllCores } from '../cores';
import { estimatePoint } from './points';
import { holdOutSet } from './sample';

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
          const { min, mean, max } = counts[figure];
          const name = `${figure} of ${op} with ${JSON.stringify(parameters)}`;
          for (const value of [mean, report[figure]]) {
            expect(value, name).toBeGreaterThanOrEqual(min);
            expect(value, name).toBeLessThanOrEqual(max);
          }
        }
      }
    }
  });
});
