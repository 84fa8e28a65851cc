/** What the hardware has to compute for each kind of record. */
import { InputError } from '#base';
import {
  parsePoint,
  type Agreement,
  type Exchange,
  type Multiple,
  type Test,
  type Verification,
  writeByteString,
} from '#input';
import {
  bitLength,
  hashNumber,
  reverseBytes,
  verifies,
  x25519,
  isOnCurve,
  multiplyPoint,
  type AffinePoint,
  type Curve,
} from '#math';
import type { Result } from '../operation';
import type { Settings } from '../parameters';
import type { Expectation } from './expectation';

/** One run. */
export interface Step {
  /** `op` and the inputs. */
  readonly settings: Settings;
  readonly expected: Expectation;
  /** What the result stands for, if not for itself. */
  readonly meaning?: 'secret' | 'validity';
  /** Its point is the curve's own, which needs no check. */
  readonly isOnBase?: boolean;
  reference(): Result;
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

const hex = (value: bigint): string => value.toString(16);

function product(
  curve: Curve,
  k: bigint,
  point: AffinePoint,
  rest: Pick<Step, 'expected' | 'meaning'>,
): Step {
  return {
    settings: { op: 'kp', k: hex(k), x: hex(point.x), y: hex(point.y) },
    isOnBase: point === curve.base,
    reference: () => ({ point: multiplyPoint(curve, k, point) }),
    ...rest,
  };
}

function multipleStep({ k, point, expected }: Multiple, curve: Curve): Step {
  const given = typeof point === 'string' ? parsePoint(point, curve) : point;
  return product(curve, k, given ?? curve.base, { expected: { value: expected } });
}

function agreementSteps(test: Agreement, curve: Curve, order: bigint): Step[] | Settled {
  const { k, own, peer, secret, valid } = test;
  if (!isOnCurve(curve, peer)) return withoutRun(OFF_CURVE, valid);
  const cleared = (curve.cofactor ?? 1n) * k;
  const scalar = bitLength(cleared) > curve.field.bits ? cleared % order : cleared;
  const expected = { value: { x: secret }, negated: !valid };
  const shared = product(curve, scalar, peer, { expected, meaning: 'secret' });
  return valid ? [product(curve, k, curve.base, { expected: { value: own } }), shared] : [shared];
}

/** An invalid key that is on the curve must at least give no secret. */
function exchangeSteps(test: Exchange, curve: Curve): Step[] | Settled {
  const k = test.scalar(curve);
  const value = test.result === 'invalid' ? null : { x: test.secret };
  try {
    const point = test.peer(curve);
    if (value === null && curve.order && multiplyPoint(curve, curve.order, point) === null)
      return skipped('the point is sound, and the file faults only its encoding');
    return [product(curve, k, point, { expected: { value }, meaning: 'secret' })];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (test.result === 'acceptable')
      return skipped('the public key is malformed on purpose, and may be refused');
    return withoutRun(error.message.replace(/^(key|point): |\.$/g, ''), test.result === 'valid');
  }
}

function verificationSteps(
  { key, hash, r, s, valid }: Verification,
  curve: Curve,
): Step[] | Settled {
  if (!isOnCurve(curve, key)) return withoutRun(OFF_CURVE, valid);
  if (!valid && [r, s].some((each) => bitLength(each) > curve.field.bits))
    return skipped('r or s is too wide for the port, on purpose');
  const signature = { hash: hashNumber(curve, hash), r, s };
  return [
    {
      settings: { op: 'verify', hash, r: hex(r), s: hex(s), x: hex(key.x), y: hex(key.y) },
      expected: { valid },
      reference: () => ({ valid: verifies(curve, key, signature) }),
    },
  ];
}

function x25519Step({ k, u, secret }: Extract<Test, { kind: 'x25519' }>): Step {
  return {
    settings: { op: 'x25519', k: writeByteString(k), u: writeByteString(u) },
    expected: { value: { x: reverseBytes(secret) } },
    meaning: 'secret',
    reference: () => ({ value: reverseBytes(x25519(k, u)) }),
  };
}

export function operationOf({ kind }: Test): string {
  return { verification: 'verify', x25519: 'x25519' }[kind as string] ?? 'kp';
}

export function stepsOf(test: Exclude<Test, { kind: 'other' }>, curve: Curve): Step[] | Settled {
  if (test.kind === 'multiple') return [multipleStep(test, curve)];
  if (test.kind === 'x25519') return [x25519Step(test)];
  if (test.kind === 'verification') return verificationSteps(test, curve);
  if (test.kind === 'exchange') return exchangeSteps(test, curve);
  if (!curve.order) return skipped("the curve's order is not known");
  if (test.kind === 'agreement') return agreementSteps(test, curve, curve.order);
  if (!isOnCurve(curve, test.point)) return withoutRun(OFF_CURVE, test.valid);
  const expected = { value: null, negated: !test.valid };
  return [product(curve, curve.order, test.point, { expected, meaning: 'validity' })];
}
