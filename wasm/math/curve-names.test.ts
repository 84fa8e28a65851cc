import { expect, it } from 'vitest';
import { findCurve } from './curves';

it.each([
  ['nistp256', 'secp256r1'],
  ['NIST P-256', 'secp256r1'],
  ['NIST256p', 'secp256r1'],
  ['prime256v1', 'secp256r1'],
  ['1.2.840.10045.3.1.7', 'secp256r1'],
  ['ansit163k1', 'sect163k1'],
  ['ansit163r2', 'sect163r2'],
  ['1.3.132.0.15', 'sect163r2'],
  ['b163', 'sect163r2'],
  ['secp224k1', undefined],
  ['brainpoolP256r1', undefined],
])('knows %s as %s', (name, meant) => {
  expect(findCurve(name)?.name).toBe(meant);
});
