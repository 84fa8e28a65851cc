import { expect, it } from 'vitest';
import { runCore } from '#testing';
import { columnsOf } from './columns';
import { describeTiming, keySteps } from './key-steps';

it('shows that double-and-add gives the key away, and that the ladder does not', async () => {
  const leaky = await runCore('rsd', { k: 0b10110010n, program: 'double-and-add' });
  const steps = keySteps(leaky.run.phases, leaky.configuration.inputs.k).slice(-7);
  const lengths = steps.map(({ start, end }) => end - start);
  const middle = (Math.min(...lengths) + Math.max(...lengths)) / 2;
  expect(steps.map(({ bit }) => bit).join('')).toBe('0110010');
  expect(lengths.map((length) => Number(length > middle)).join('')).toBe('0110010');

  const { run, configuration } = await runCore('ladder');
  expect(describeTiming(keySteps(run.phases, configuration.inputs.k))).toMatch(
    /whatever its key bit/,
  );
});

it('keeps the peak and the mean of cycles that share a pixel', () => {
  const data = { max: Uint32Array.of(1, 9, 2, 2), mean: Float32Array.of(1, 9, 2, 2) };
  const span = { from: 0, to: 4, resolution: 1 };
  expect(columnsOf([{ ...span, tile: { span, data } }], span, 2)).toEqual([
    { left: 0, right: 1, max: 9, sum: 10, cycles: 2 },
    { left: 1, right: 2, max: 2, sum: 4, cycles: 2 },
  ]);
});
