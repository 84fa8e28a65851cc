import { describe, expect, it } from 'vitest';
import { estimateCost, type CostConstants, type CostModel } from '#design';
import { errorSummary } from './accuracy';
import { fitConstants } from './fit';

function modelOf(width: number, stages: number): CostModel {
  const block = { label: '', kind: 'multiplier', modules: [], flipFlops: width } as const;
  return {
    blocks: [
      { ...block, id: 'tree', logic: { leaves: width ** 2, cuts: 40 * width * stages } },
      { ...block, id: 'rest', logic: { multiplexers: 30 * width } },
    ],
    paths: { tree: { levels: 12 / stages }, control: { decode: 3 } },
    memoryBits: 0,
    multiplier: null,
    outside: [],
  };
}

const MODELS = [16, 40, 100].flatMap((width) => [1, 2, 5, 6].map((n) => modelOf(width, n)));

function fitTo(truth: CostConstants) {
  return fitConstants(MODELS.map((model) => ({ model, synthesised: estimateCost(model, truth) })));
}

describe('fitConstants', () => {
  it('recovers the constants behind the observations, for each figure', () => {
    const truth = {
      lut4: { cuts: 0.5, leaves: 1.4, multiplexers: 2 },
      lut6: { cuts: 1.2, leaves: 0.7, multiplexers: 0.9 },
      delayNs: { decode: 0.8, levels: 0.6 },
    };
    const fitted = fitTo(truth);
    for (const [figure, constants] of Object.entries(truth)) {
      for (const [term, value] of Object.entries(constants)) {
        expect(fitted[figure][term], `${figure} ${term}`).toBeCloseTo(value, 1);
      }
    }
  });

  it('never gives a term a negative weight', () => {
    const { lut6 } = fitTo({ lut4: {}, lut6: { cuts: -0.05 }, delayNs: {} });
    expect(lut6.cuts).toBe(0);
  });

  it('leaves a term at 1 if no design has any of it', () => {
    const model = modelOf(16, 0.001);
    const synthesised = estimateCost(model, { lut4: {}, lut6: { leaves: 2 }, delayNs: {} });
    expect(fitConstants([{ model, synthesised }]).lut6.cuts).toBeCloseTo(1, 1);
  });
});

describe('errorSummary', () => {
  it('gives the median and the worst error as shares of the synthesised figure', () => {
    const pairs = [110, 70, 100, 120].map((lut6) => ({
      estimated: { lut6 },
      synthesised: { lut6: 100 },
    }));
    const { median, worst } = errorSummary(pairs, 'lut6');
    expect(median).toBeCloseTo(0.15);
    expect(worst).toBeCloseTo(0.3);
  });
});
