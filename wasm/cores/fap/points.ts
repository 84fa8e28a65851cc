/** The points in a processor's storage, in polynomial basis and affine coordinates. */
import { negate, type AffinePoint, type Point } from '../../math/curve';
import type { Frame } from '../../sim/types';
import type { Architecture } from './parameters';
import type { Program } from './program';
import { flagOf, positionOf, storageSignal } from './signals';

type Reader = (variable: string) => bigint;

function readerOf(
  { basis }: Architecture,
  program: Program,
  frame: Frame,
  processor: number,
): Reader {
  return (variable) =>
    basis.toPolynomial(frame.value(storageSignal(processor, program.variables.indexOf(variable))));
}

/** The ladder has no y. It follows from both x coordinates and the difference of the points. */
function ladderPoint(
  { curve }: Architecture,
  own: bigint | null,
  other: bigint | null,
  difference: AffinePoint,
): Point {
  if (own === null) return null;
  if (other === null) return negate(curve, difference);
  const { field } = curve;
  const { x, y } = difference;
  const slope = field.div(field.mul(own ^ x, other ^ x) ^ field.sqr(x) ^ y, x);
  return { x: own, y: field.mul(own ^ x, slope) ^ y };
}

function ladderPoints(fap: Architecture, read: Reader, doubledIsAhead: boolean): Point[] {
  const { curve } = fap;
  const [doubled, sum] = ['d', 'a'].map((role) =>
    read(`Z${role}`) === 0n ? null : curve.field.div(read(`X${role}`), read(`Z${role}`)),
  );
  const [behind, ahead] = doubledIsAhead ? [sum, doubled] : [doubled, sum];
  const base = { x: read('x'), y: read('y') };
  return [
    ladderPoint(fap, behind, ahead, base),
    ladderPoint(fap, ahead, behind, negate(curve, base)!),
  ];
}

/**
 * A processor's working points: its sum, or the ladder's pair. Null inside a routine, where the
 * coordinates are half-written.
 */
export function workingPoints(
  fap: Architecture,
  program: Program,
  frame: Frame,
  processor: number,
): Point[] | null {
  const position = positionOf(frame, program, processor);
  if (position && position.cycle >= 0) return null;
  const name = position?.routine.name ?? 'idle';
  const read = readerOf(fap, program, frame, processor);
  const { field } = fap.curve;
  if (name === 'step' || name === 'recover') {
    const previousBit = flagOf(frame, processor, 'choice') !== flagOf(frame, processor, 'last_bit');
    return ladderPoints(fap, read, previousBit);
  }
  if (flagOf(frame, processor, 'infinity')) return [null];
  if (name === 'idle' || name === 'compare') return [{ x: read('X'), y: read('Y') }];
  const projective = ['add', 'frobenius', 'invert', 'affine'].includes(name);
  if (!fap.koblitz || !projective || flagOf(frame, processor, 'combining')) return null;
  const z = read('Z');
  return [{ x: field.div(read('X'), z), y: field.div(read('Y'), field.sqr(z)) }];
}
