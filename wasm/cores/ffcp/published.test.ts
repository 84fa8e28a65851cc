import { expect, test } from 'vitest';
import { configureCore, sources } from '#testing';
import { scalarMultiplicationShares, systemOf, totalOf, type FfcpParameters } from './plan/system';
import { atPublishedBusRate, PUBLISHED_CYCLES_PER_BYTE, PUBLISHED_KP } from './published';

test('the basic coprocessor’s lead over the paper is wholly its host’s', async () => {
  const { parameters } = await configureCore('ffcp', { width: 24 });
  const shares = scalarMultiplicationShares(systemOf(parameters as FfcpParameters, sources));
  expect(PUBLISHED_CYCLES_PER_BYTE).toBeCloseTo(2.67, 2);
  expect([totalOf(shares), totalOf(atPublishedBusRate(shares))]).toEqual([57_883, 132_683]);
  expect(totalOf(atPublishedBusRate(shares)) / PUBLISHED_KP.basic).toBeCloseTo(1.02, 2);
});
