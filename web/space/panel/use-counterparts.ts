/** What a design of a person's own is set beside, on the small chart. */
import { useCallback, useEffect, useMemo, useState } from 'react';
import { loadAllCores } from '#cores';
import { baseOf, type Core } from '#design';
import type { Sources } from '#sim';
import { neighbours, type DesignPoint } from '#space';
import { trackWork } from '#state';
import { estimateAll, useGradual } from '../data/estimates';
import { originalOf } from '../data/own-points';
import { against } from '../data/pin';

const NONE: readonly Core[] = [];

/** For a variant its original, for a field operation our bare units, and for k·P our processors. */
async function counterpartsOf(core: Core): Promise<Core[]> {
  const ours = await loadAllCores();
  if (core.own?.kind === 'variant') return ours.filter(({ id }) => id === baseOf(core));
  return ours.filter(({ isBare = false }) => isBare === core.isBare);
}

export interface Counterparts {
  readonly cores: readonly Core[];
  /** For each core, the design nearest to the chosen one. */
  readonly nearest: readonly DesignPoint[];
  /** Those and their neighbours. */
  readonly points: readonly DesignPoint[];
}

export function useCounterparts(chosen: DesignPoint, sources: Sources): Counterparts {
  const { core } = chosen;
  const [loaded, setLoaded] = useState<{ core: Core; cores: Core[] }>();
  useEffect(() => {
    if (core.own) void trackWork(counterpartsOf(core).then((cores) => setLoaded({ core, cores })));
  }, [core]);
  const cores = loaded?.core === core ? loaded.cores : NONE;
  const nearest = useMemo(() => {
    const original = originalOf(chosen, cores, sources);
    if (original) return [original];
    return cores.flatMap((each) => against({ core: each, choices: {} }, chosen, sources) ?? []);
  }, [cores, chosen, sources]);
  const { points } = useGradual(
    useCallback(
      function* () {
        yield* nearest;
        // Several whole cores with all their neighbours would only be a cloud.
        if (nearest.length !== 1) return;
        const [{ core: other, parameters, op }] = nearest;
        yield* estimateAll(other, neighbours(other, parameters), op, sources);
      },
      [nearest, sources],
    ),
  );
  return useMemo(() => ({ cores, nearest, points }), [cores, nearest, points]);
}
