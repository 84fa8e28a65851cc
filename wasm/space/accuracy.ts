/** How far estimates lie from synthesis. */
import type { Cost } from '#design';

export const CHECKED_FIGURES = ['lut6', 'lut4', 'flipFlops', 'delayNs'] as const;
export type CheckedFigure = (typeof CHECKED_FIGURES)[number];

export interface CostPair {
  readonly estimated: Cost;
  readonly synthesised: Cost;
}

/** Positive if the estimate is too high. */
export function relativeError(estimated: number, synthesised: number): number {
  return estimated === synthesised ? 0 : (estimated - synthesised) / synthesised;
}

export function errorSummary(
  pairs: readonly CostPair[],
  figure: CheckedFigure,
): ReturnType<typeof summarise> {
  return summarise(
    pairs.map(({ estimated, synthesised }) =>
      relativeError(estimated[figure], synthesised[figure]),
    ),
  );
}

export function summarise(relativeErrors: readonly number[]): { median: number; worst: number } {
  const errors = relativeErrors.map(Math.abs).sort((a, b) => a - b);
  const middle = (errors.length - 1) / 2;
  return {
    median: (errors[Math.floor(middle)] + errors[Math.ceil(middle)]) / 2,
    worst: errors[errors.length - 1],
  };
}
