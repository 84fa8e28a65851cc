/** Designs with the best figures that the tools have given for them. */
import { useMemo } from 'react';
import { DEFAULT_DEVICE, type Core } from '#design';
import type { Sources } from '#sim';
import { isRouted, withRouting, withSynthesis, type DesignPoint } from '#space';
import { useLink } from '#state';
import { deviceIn, useRoutings, type Routings } from './routings';
import { resultFor, useSyntheses, type Syntheses } from './syntheses';

export interface Measured {
  readonly syntheses: Syntheses;
  /** On the device that the link names. */
  readonly routings: Routings;
}

export function useMeasured(cores: readonly Core[], sources: Sources): Measured {
  const device = useLink(({ query }) => deviceIn(query)) ?? DEFAULT_DEVICE;
  const syntheses = useSyntheses(cores, sources);
  const routings = useRoutings(cores, sources, device);
  return useMemo(() => ({ syntheses, routings }), [syntheses, routings]);
}

export function bestKnown({ syntheses, routings }: Measured, point: DesignPoint): DesignPoint {
  const synthesised = withSynthesis(point, resultFor(syntheses, point));
  return withRouting(synthesised, routings.results[point.key]);
}

export function useBestKnown(measured: Measured, points: readonly DesignPoint[]): DesignPoint[] {
  return useMemo(() => points.map((point) => bestKnown(measured, point)), [measured, points]);
}

type Pair = [DesignPoint, DesignPoint];

/** An estimate is compared with an estimate, unless one release of a tool has seen both designs. */
export function onEqualTerms({ syntheses, routings }: Measured, ...pair: Pair): Pair {
  const synthesised = pair.map((point) => withSynthesis(point, resultFor(syntheses, point)));
  const sized = synthesised[0].yosys === synthesised[1].yosys ? synthesised : pair;
  const routed = sized.map((point) => withRouting(point, routings.results[point.key]));
  return (routed.every(isRouted) ? routed : sized) as Pair;
}
