import { expect, test } from 'vitest';
import { curveOf } from '#design';
import { carrylessProduct, type BinaryCurve } from '#math';
import { runCore } from '#testing';

test.each([
  ['ffcp', {}],
  ['ffcp', { curve: 'toy5', segments: 2 }],
  ['ladder', { curve: 'toy11', segments: 3, stages: 3 }],
])(
  'the rows that are drawn above the next result of %s add up to it, with %o',
  async (id, settings) => {
    const { run, configuration } = await runCore(id, settings);
    const { design, operation, inputs, parameters } = configuration;
    const probe = design.instruments(operation.id, inputs).segmentMultiplier!;
    const { modulus } = curveOf<BinaryCurve>(parameters).field;
    const trace = run.trace(0, run.totalCycles);
    let folds = 0;
    for (let cycle = 0; cycle < run.totalCycles; cycle++) {
      const { adding, result, patterned, overflow, nextResult } = probe.read(trace.frame(cycle));
      const step = adding === null ? null : probe.steps[adding];
      const kept = adding === 0 ? 0n : result << BigInt(step?.shift ? probe.width : 0);
      const sum = kept ^ (step && !step.stall ? patterned : 0n);
      expect(sum ^ carrylessProduct(overflow, modulus), `cycle ${cycle}`).toBe(nextResult);
      if (overflow !== 0n) folds++;
    }
    expect(folds).toBeGreaterThan(0);
  },
);
