/** Holds the estimates to Yosys, on seeded random designs that no fit has seen. */
import { describe, expect, it } from 'vitest';
import { loadAllCores } from '#cores';
import { estimateCost } from '#design';
import { FULL, sources } from '#testing';
import { synthesiseDesign } from '#tools';
import { CHECKED_FIGURES, errorSummary } from './accuracy';
import { holdOutSet, MAX_TRAINING_SIZE, trainingSet } from './sample';

const SEED = 2024;
/** In a toy design, so few are already a large share. */
const FEW_CELLS = 12;
const PER_CORE = 6;
/** Bounds the time in Yosys. A core with nothing so small gives its smallest designs. */
const MAX_LUTS = 12_000;
/** The quick subset: each core's smallest design, if it is this small. */
const QUICK_LUTS = 4000;

const cores = await loadAllCores();
const heldOut = cores.map((core, index) => {
  const designs = holdOutSet(core, sources, {
    seed: SEED + index,
    count: PER_CORE,
    maxLuts: MAX_LUTS,
  });
  return designs.map((parameters) => ({
    core,
    parameters,
    estimated: estimateCost(core.design(parameters, sources).costModel(), core.constants),
  }));
});
const quick = heldOut
  .map((designs) => designs.toSorted((a, b) => a.estimated.lut6 - b.estimated.lut6)[0])
  .filter(({ estimated }) => estimated.lut6 <= QUICK_LUTS);

function summaryOf(pairs) {
  const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
  const cells = CHECKED_FIGURES.map((figure) => {
    const { median, worst } = errorSummary(pairs, figure);
    return [figure, `${percent(median)} / ${percent(worst)}`];
  });
  return { designs: pairs.length, ...Object.fromEntries(cells) };
}

describe('the held-out designs', () => {
  it('number at least 30, from all cores, and none was used for fitting', () => {
    expect(heldOut.flat().length).toBeGreaterThanOrEqual(30);
    cores.forEach((core, index) => {
      const training = trainingSet(core, sources, MAX_TRAINING_SIZE);
      expect(heldOut[index].length, core.id).toBeGreaterThanOrEqual(2);
      for (const { parameters } of heldOut[index]) expect(training).not.toContainEqual(parameters);
    });
  });

  it('are estimated closely', { timeout: 3_600_000 }, async () => {
    const pairs = [];
    for (const design of FULL ? heldOut.flat() : quick) {
      const synthesised = await synthesiseDesign(design.core, design.parameters, sources);
      pairs.push({ ...design, synthesised });
    }
    if (FULL) {
      const rows = cores.map((core) => [core.id, summaryOf(pairs.filter((p) => p.core === core))]);
      console.table({ ...Object.fromEntries(rows), all: summaryOf(pairs) });
    }
    expect(pairs.length).toBeGreaterThanOrEqual(3);
    for (const pair of pairs) {
      const name = `${pair.core.id} ${JSON.stringify(pair.parameters)}`;
      for (const [figure, limit] of Object.entries({ lut6: 0.2, lut4: 0.2, flipFlops: 0.05 })) {
        if (Math.abs(pair.estimated[figure] - pair.synthesised[figure]) <= FEW_CELLS) continue;
        expect
          .soft(errorSummary([pair], figure).worst, `${figure} of ${name}`)
          .toBeLessThanOrEqual(limit);
      }
    }
    for (const [figure, limit] of Object.entries({ lut6: 0.1, lut4: 0.1, delayNs: 0.2 })) {
      expect.soft(errorSummary(pairs, figure).median, figure).toBeLessThanOrEqual(limit);
    }
  });
});
