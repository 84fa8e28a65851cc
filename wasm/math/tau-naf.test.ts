import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addPoints, multiplyPoint, negate, type BinaryCurve, type Point } from './curve';
import { BINARY_CURVES, findCurve } from './curves';
import { mask } from './polynomial';
import { isKoblitz, maxTauDigits, reduceScalar, tauNaf, type TauDigit } from './tau-naf';

const curveNamed = (name: string) => findCurve(name) as BinaryCurve;

function evaluate(curve: BinaryCurve, digits: TauDigit[]): Point {
  const { field, base } = curve;
  return digits.reduceRight<Point>((sum, digit) => {
    const mapped = sum && { x: field.sqr(sum.x), y: field.sqr(sum.y) };
    return digit === 0 ? mapped : addPoints(curve, mapped, digit > 0 ? base : negate(curve, base));
  }, null);
}

describe('the τ-NAF', () => {
  it('applies to the Koblitz curves only', () => {
    const names = BINARY_CURVES.map(({ name }) => name);
    expect(names.filter((name) => isKoblitz(curveNamed(name)))).toEqual(
      names.filter((name) => name === 'toy11' || name.endsWith('k1')),
    );
  });

  it('gives known digits on K-163', () => {
    const curve = curveNamed('K-163');
    expect(tauNaf(curve, 9n)).toEqual([1, 0, 0, -1, 0, 1]);
    const k = 0x0123456789abcdef0123456789abcdef01234567n;
    expect(reduceScalar(curve, k)).toEqual([2534069880658368263004265n, 916172738887444701548416n]);
    expect(tauNaf(curve, k)).toHaveLength(165);
    expect(tauNaf(curve, k).filter(Boolean)).toHaveLength(63);
  });

  it('is non-adjacent and fits its bound for every toy scalar', () => {
    for (let k = 0n; k <= mask(11); k++) {
      const digits = tauNaf(curveNamed('toy11'), k);
      expect(digits.length).toBeLessThanOrEqual(maxTauDigits(11));
      expect(digits.some((digit, index) => digit && digits[index + 1])).toBe(false);
    }
  });

  it.each(['toy11', 'K-163', 'K-233'])('stands for the same multiple on %s', (name) => {
    const curve = curveNamed(name);
    const property = fc.property(fc.bigInt(0n, mask(curve.field.bits)), (k) => {
      expect(evaluate(curve, tauNaf(curve, k))).toEqual(multiplyPoint(curve, k, curve.base));
    });
    fc.assert(property, { seed: 6, numRuns: 4 });
  });
});
