/** What the check that a point is on the curve adds to a core. */
import type { Safeguards } from '#design';
import { isOnCurve, type AffinePoint, type Curve } from '#math';

/** From the start until the core's own, and from its end to `done_o`. */
const CONTROL_CYCLES = 3;

/** For one point, as the headers of rtl/export/guard/guard_*_check.sv have it. */
export function checkCyclesOf({ curve: { field }, checks, coreChecks }: Safeguards): number {
  if (coreChecks) return CONTROL_CYCLES;
  if (checks?.inNormalBasis) return 2 * field.bits + 6 + checks.points + CONTROL_CYCLES;
  return (field.kind === 'prime' ? 12 * field.bits + 10 : 2 * field.bits + 2) + CONTROL_CYCLES;
}

export function offCurvePoint(curve: Curve): AffinePoint {
  const { x, y } = curve.base;
  const others = [1n, 2n, 3n].map((flip) => ({ x, y: y ^ flip }));
  return others.find((point) => curve.field.contains(point.y) && !isOnCurve(curve, point))!;
}

/** An estimate, with the control that does not grow with the field. */
export function guardAreaOf({ curve: { field }, area }: Safeguards): Safeguards['area'] {
  return {
    lut6: Math.round(area.lut6 * field.bits + 30),
    flipFlops: Math.round(area.flipFlops * field.bits + 50),
  };
}
