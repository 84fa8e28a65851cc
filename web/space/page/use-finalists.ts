/** The fastest designs within the budget, checked by synthesis where there is a Yosys. */
import { useCallback, useEffect, useMemo, useState } from 'react';
import {
  fastestWithin,
  fits,
  isLimited,
  searchBeyond,
  type Budget,
  type DesignPoint,
} from '#space';
import { useBusy, type Query } from '#state';
import { estimatorFor, useGradual } from '../data/estimates';
import { useBestKnown, useSynthesisOf } from '../data/syntheses';
import type { Space } from './space';

const FINALISTS = 3;
/** A finalist that fails gives way to the next. After this many, only synthesised designs count. */
const MOST_SYNTHESES = 9;

export function useBudget({ maxLuts, maxFlipFlops, constantTime }: Query): Budget {
  return useMemo(() => {
    const limit = (text = ''): number | undefined =>
      (/^\d+$/.test(text) && Number(text)) || undefined;
    return {
      lut6: limit(maxLuts),
      flipFlops: limit(maxFlipFlops),
      constantTime: constantTime === '1',
    };
  }, [maxLuts, maxFlipFlops, constantTime]);
}

const SETTLE_MS = 250;

function useSettled(budget: Budget): boolean {
  const [settled, setSettled] = useState(budget);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(budget), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [budget]);
  useBusy(settled !== budget);
  return settled === budget;
}

export interface Finalists {
  readonly points: readonly DesignPoint[];
  /** Those that were sent to Yosys for this budget and turned out to exceed it. */
  readonly rejected: readonly DesignPoint[];
  readonly searching: boolean;
  readonly inSynthesis: DesignPoint | undefined;
}

/** @param charted estimates; `complete` once no more are to come. */
export function useFinalists(
  { sources, syntheses, canSynthesise }: Space,
  charted: readonly DesignPoint[],
  complete: boolean,
  budget: Budget,
): Finalists {
  // The wider search waits for a quiet moment, so that the chart keeps up with a drag.
  const settled = useSettled(budget);
  const searchable = complete && settled && isLimited(budget) ? budget : null;
  const beyond = useGradual(
    useCallback(
      () => (searchable ? searchBeyond(charted, searchable, estimatorFor(sources)) : [].values()),
      [charted, searchable, sources],
    ),
  );
  const searching = isLimited(budget) && !(searchable && beyond.done);
  const known = useBestKnown(syntheses, charted);
  const knownBeyond = useBestKnown(syntheses, beyond.points);

  const [sent, setSent] = useState({ budget, keys: [] as string[] });
  const { points, rejected } = useMemo(() => {
    if (!isLimited(budget)) return { points: [], rejected: [] };
    const all = searching ? known : [...known, ...knownBeyond];
    const keys = sent.budget === budget ? sent.keys : [];
    const exhausted = keys.filter((key) => syntheses[key]).length >= MOST_SYNTHESES;
    const pool = exhausted ? all.filter(({ key }) => syntheses[key]) : all;
    return {
      points: fastestWithin(pool, budget, FINALISTS),
      rejected: keys
        .flatMap((key) => all.find((point) => point.key === key) ?? [])
        .filter((point) => !fits(point, budget)),
    };
  }, [budget, searching, known, knownBeyond, sent, syntheses]);

  const inSynthesis = useSynthesisOf(canSynthesise && !searching ? points : [], sources);
  const keys = sent.budget === budget ? sent.keys : [];
  if (inSynthesis && !keys.includes(inSynthesis.key))
    setSent({ budget, keys: [...keys, inSynthesis.key] });
  return { points, rejected, searching, inSynthesis };
}
