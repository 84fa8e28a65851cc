/** The points in a processor's storage, in polynomial basis and affine coordinates. */
import { ladderPoints } from '#lib';
import type { Point } from '#math';
import type { Frame } from '#sim';
import type { Architecture } from '../parameters';
import type { Program } from '../plan/program';
import { flagOf, positionOf, storageSignal } from './signals';

/**
 * Processor 0's sum, or its ladder's pair. Null inside a routine, where the coordinates are
 * half-written.
 */
export function workingPoints(
  fap: Architecture,
  program: Program,
  frame: Frame,
): { label: string; point: Point }[] | null {
  const position = positionOf(frame, program, 0);
  if (position && position.cycle >= 0) return null;
  const { basis, curve } = fap;
  const name = position?.routine.name ?? 'idle';
  const read = (variable: string): bigint =>
    basis.toPolynomial(frame.value(storageSignal(0, program.variables.indexOf(variable))));

  if (name === 'step' || name === 'recover') {
    const [doubled, sum] = ['d', 'a'].map((role) => [read(`X${role}`), read(`Z${role}`)] as const);
    const previousBit = flagOf(frame, 0, 'choice') !== flagOf(frame, 0, 'last_bit');
    return ladderPoints(
      curve,
      { x: read('x'), y: read('y') },
      previousBit ? [sum, doubled] : [doubled, sum],
    );
  }
  const only = (point: Point) => [{ label: 'Q', point }];
  if (flagOf(frame, 0, 'infinity')) return only(null);
  if (name === 'idle' || name === 'compare') return only({ x: read('X'), y: read('Y') });
  const projective = ['add', 'frobenius', 'invert', 'affine'].includes(name);
  if (!fap.koblitz || !projective || flagOf(frame, 0, 'combining')) return null;
  const { field } = curve;
  return only({
    x: field.div(read('X'), read('Z')),
    y: field.div(read('Y'), field.sqr(read('Z'))),
  });
}
