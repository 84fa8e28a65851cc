/** A person's own designs are all drawn, whether or not they are among the best. */
import type { DesignPoint } from '#space';
import { bestKnown } from '../data/measured';
import { hasFigures, listedPoints, originalOf, ownPoints } from '../data/own-points';
import { awaitingSynthesis, useSynthesisOf } from '../data/syntheses';
import type { NamedDesign } from './presets';
import type { Space } from './space';

interface OwnSweeps {
  /** For each design, those of its points that have figures. */
  readonly sweeps: readonly (readonly DesignPoint[])[];
  readonly named: readonly NamedDesign[];
  /** The points that need Yosys, and how many of them still wait for it. */
  readonly wanted: readonly DesignPoint[];
  readonly left: number;
}

/** @param bases one design of each core on the chart. */
export function useOwnSweeps(
  { cores, sources, measured, canSynthesise }: Space,
  bases: readonly DesignPoint[],
): OwnSweeps {
  const own = bases.filter(({ core }) => core.own);
  const originals = own.flatMap((base) => originalOf(base, cores, sources) ?? []);
  const listed = own.flatMap((base) => listedPoints(base, sources));
  const wanted = canSynthesise ? [...own, ...originals, ...listed] : [];
  useSynthesisOf(wanted, sources);
  return {
    sweeps: own.map((base) =>
      ownPoints(base, measured.syntheses, sources)
        .map((point) => bestKnown(measured, point))
        .filter(hasFigures),
    ),
    named: [
      ...own.map((point) => ({ point, label: point.core.title })),
      ...originals.map((point) => ({ point, label: 'Original' })),
    ],
    wanted,
    left: new Set(awaitingSynthesis(measured.syntheses, wanted).map(({ key }) => key)).size,
  };
}
