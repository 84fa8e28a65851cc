/** The best designs within the budget, checked by those tools that are at hand. */
import { useCallback, useEffect, useMemo, useState } from 'react';
import {
  bestWithin,
  fits,
  isLimited,
  needsRouting,
  searchBeyond,
  type Budget,
  type DesignPoint,
} from '#space';
import { useBusy, type Query } from '#state';
import { estimatorFor, useGradual } from '../data/estimates';
import { useBestKnown } from '../data/measured';
import { deviceIn, startRouting } from '../data/routings';
import { useSynthesisOf } from '../data/syntheses';
import type { Space } from './space';

const FINALISTS = 3;
/** A finalist that fails gives way to the next. After this many, only those that a tool has seen count. */
const MOST_SYNTHESES = 9;
const MOST_ROUTINGS = 4;

export const LIMITS = {
  lut6: { key: 'maxLuts', form: /^[1-9]\d{0,8}$/ },
  flipFlops: { key: 'maxFlipFlops', form: /^[1-9]\d{0,8}$/ },
  dsp: { key: 'maxDsp', form: /^\d{1,9}$/ },
  blockRams: { key: 'maxBlockRams', form: /^\d{1,9}$/ },
  timeUs: { key: 'maxTime', form: /^(?=.*[1-9])\d{0,9}(\.\d{0,6})?$/ },
};

export function useBudget(query: Query): Budget {
  const [lut6, flipFlops, dsp, blockRams, timeUs] = Object.values(LIMITS).map(({ key, form }) =>
    form.test(query[key] ?? '') ? Number(query[key]) : undefined,
  );
  const device = deviceIn(query);
  const constantTime = query.constantTime === '1';
  return useMemo(
    () => ({ lut6, flipFlops, dsp, blockRams, timeUs, device, constantTime }),
    [lut6, flipFlops, dsp, blockRams, timeUs, device, constantTime],
  );
}

/** Once the time is fixed, area is what there is left to win. */
export const goalOf = ({ timeUs }: Budget): string => (timeUs ? 'Smallest' : 'Fastest');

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

const NOTHING_SENT = { toYosys: [] as string[], toNextpnr: [] as string[] };

export interface Finalists {
  readonly points: readonly DesignPoint[];
  /** Those that were sent to a tool for this budget and turned out to exceed it. */
  readonly rejected: readonly DesignPoint[];
  readonly searching: boolean;
  readonly inSynthesis: DesignPoint | undefined;
}

/** @param charted estimates; `complete` once no more are to come. */
export function useFinalists(
  { sources, measured, canSynthesise, canRoute }: Space,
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
  const known = useBestKnown(measured, charted);
  const knownBeyond = useBestKnown(measured, beyond.points);

  const { syntheses, routings } = measured;
  const [log, setLog] = useState({ budget, ...NOTHING_SENT });
  const sent = log.budget === budget ? log : NOTHING_SENT;
  const { points, rejected } = useMemo(() => {
    if (!isLimited(budget)) return { points: [], rejected: [] };
    const all = searching ? known : [...known, ...knownBeyond];
    const until = (
      most: number,
      keys: readonly string[],
      seen: Readonly<Record<string, unknown>>,
    ) => {
      const isExhausted = keys.filter((key) => seen[key]).length >= most;
      return ({ key }: DesignPoint): boolean => !isExhausted || Boolean(seen[key]);
    };
    const pool = all
      .filter(until(MOST_SYNTHESES, sent.toYosys, syntheses))
      .filter(until(MOST_ROUTINGS, sent.toNextpnr, routings.results));
    return {
      points: bestWithin(pool, budget, FINALISTS),
      rejected: [...new Set([...sent.toYosys, ...sent.toNextpnr])]
        .flatMap((key) => all.find((point) => point.key === key) ?? [])
        .filter((point) => !fits(point, budget)),
    };
  }, [budget, searching, known, knownBeyond, sent, syntheses, routings.results]);

  // Routing takes minutes, so the tools then see only the design that would be the answer.
  const checked = searching ? [] : points.slice(0, needsRouting(budget) ? 1 : FINALISTS);
  const inSynthesis = useSynthesisOf(canSynthesise ? checked : [], sources);
  const inRouting =
    canRoute && needsRouting(budget) && !inSynthesis
      ? checked.find(({ routing }) => !routing)
      : undefined;
  const [core, parameters] = [inRouting?.core, inRouting?.parameters];
  useEffect(
    () => core && parameters && startRouting({ core, parameters }, sources, routings.device),
    [core, parameters, sources, routings.device],
  );

  if (inSynthesis && !sent.toYosys.includes(inSynthesis.key))
    setLog({ ...sent, budget, toYosys: [...sent.toYosys, inSynthesis.key] });
  if (inRouting && !sent.toNextpnr.includes(inRouting.key))
    setLog({ ...sent, budget, toNextpnr: [...sent.toNextpnr, inRouting.key] });
  return { points, rejected, searching, inSynthesis };
}
