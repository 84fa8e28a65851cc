/** What the hardware has to compute for each kind of record. */
import { InputError } from '#base';
import { parsePoint, type Agreement, type Exchange, type Multiple, type Test } from '#input';
import { bitLength, isOnCurve, multiplyPoint, type AffinePoint, type Curve } from '#math';
import type { Expectation } from './expectation';

/** One scalar multiplication. */
export interface Step {
  readonly k: bigint;
  readonly point: AffinePoint;
  readonly expected: Expectation;
  /** What the product stands for, if not for itself. */
  readonly meaning?: 'secret' | 'validity';
}

/** The verdict on a record that needs no run, or cannot have one. */
export interface Settled {
  readonly status: 'passed' | 'failed' | 'skipped';
  readonly detail: string;
}

export const skipped = (detail: string): Settled => ({ status: 'skipped', detail });

function withoutRun(fault: string, isValid: boolean): Settled {
  const detail = `${fault} (found by software, without a run)`;
  return isValid
    ? { status: 'failed', detail: `the file calls the key valid, but ${detail}` }
    : { status: 'passed', detail };
}

const OFF_CURVE = 'the point is not on the curve';

export function multipleStep({ k, point, expected }: Multiple, curve: Curve): Step {
  const given = typeof point === 'string' ? parsePoint(point, curve) : point;
  return { k, point: given ?? curve.base, expected: { value: expected } };
}

function agreementSteps(test: Agreement, curve: Curve, order: bigint): Step[] | Settled {
  const { k, own, peer, secret, valid } = test;
  if (!isOnCurve(curve, peer)) return withoutRun(OFF_CURVE, valid);
  const product = (curve.cofactor ?? 1n) * k;
  const shared: Step = {
    k: bitLength(product) > curve.field.bits ? product % order : product,
    point: peer,
    expected: { value: { x: secret }, negated: !valid },
    meaning: 'secret',
  };
  return valid ? [{ k, point: curve.base, expected: { value: own } }, shared] : [shared];
}

/** An invalid key that is on the curve must at least give no secret. */
function exchangeSteps(test: Exchange, curve: Curve): Step[] | Settled {
  const k = test.scalar(curve);
  const value = test.result === 'invalid' ? null : { x: test.secret };
  try {
    const point = test.peer(curve);
    if (value === null && curve.order && multiplyPoint(curve, curve.order, point) === null)
      return skipped('the point is sound, and the file faults only its encoding');
    return [{ k, point, expected: { value }, meaning: 'secret' }];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (test.result === 'acceptable')
      return skipped('the public key is malformed on purpose, and may be refused');
    return withoutRun(error.message.replace(/^(key|point): |\.$/g, ''), test.result === 'valid');
  }
}

export function stepsOf(test: Exclude<Test, { kind: 'other' }>, curve: Curve): Step[] | Settled {
  if (test.kind === 'multiple') return [multipleStep(test, curve)];
  if (test.kind === 'exchange') return exchangeSteps(test, curve);
  if (!curve.order) return skipped("the curve's order is not known");
  if (test.kind === 'agreement') return agreementSteps(test, curve, curve.order);
  if (!isOnCurve(curve, test.point)) return withoutRun(OFF_CURVE, test.valid);
  const expected = { value: null, negated: !test.valid };
  return [{ k: curve.order, point: test.point, expected, meaning: 'validity' }];
}
