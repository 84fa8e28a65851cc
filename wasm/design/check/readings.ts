/** Explains a record that fails because its numbers are in another radix than was assumed. */
import type { Multiple, VectorRecord } from '#input';
import { bitLength, isOnCurve, multiplyPoint, type Curve } from '#math';
import { meets } from './expectation';

type Coordinates = NonNullable<Multiple['expected']>;

/** The same digits in the other radix. No record holds -1, which stands for "no such number". */
function asDecimal(value: bigint): bigint {
  const digits = value.toString(16);
  return /^\d+$/.test(digits) ? BigInt(digits) : -1n;
}

function inDecimal<T extends Coordinates>(point: T): T {
  return { ...point, x: asDecimal(point.x), y: point.y && asDecimal(point.y) };
}

function holds({ k, point, expected }: Multiple, curve: Curve): boolean {
  const from = point ?? curve.base;
  if (typeof from === 'string' || !isOnCurve(curve, from)) return false;
  return (
    bitLength(k) <= curve.field.bits &&
    meets({ point: multiplyPoint(curve, k, from) }, { value: expected })
  );
}

/** A sentence without its full stop, if the reference arithmetic bears out another reading. */
export function otherReading(record: VectorRecord, curve: Curve): string | undefined {
  if (record.kind !== 'multiple' || !record.assumed) return undefined;
  if (record.assumed === 'decimal') {
    if (!holds({ ...record, k: BigInt(`0x${record.k}`) }, curve)) return undefined;
    return 'k was read as decimal, and the record holds if k is hex. To say so, put 0x in front of it';
  }
  const { point, expected } = record;
  const k = asDecimal(record.k);
  if (holds({ ...record, k }, curve)) {
    return 'k was read as hex, and the row holds if k is decimal. To say so, name its column k-dec';
  }
  const all = {
    ...record,
    k,
    point: typeof point === 'object' ? inDecimal(point) : point,
    expected: expected && inDecimal(expected),
  };
  if (!holds(all, curve)) return undefined;
  return 'k was read as hex, and the row holds if all its numbers are decimal. To say so, name the columns k-dec, qx-dec and so on';
}
