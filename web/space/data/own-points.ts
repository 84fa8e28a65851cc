/** The designs that stand for a core of a person's own on a chart. */
import { baseOf, catalogueOf, type Core } from '#design';
import type { Sources } from '#sim';
import { problemIn, type DesignPoint } from '#space';
import { choicesOf } from './designs';
import { against } from './pin';
import type { Syntheses } from './syntheses';

/** Those that its core.yaml lists, with the other parameters as in `base`. */
export function listedPoints(base: DesignPoint, sources: Sources): DesignPoint[] {
  const { core, parameters } = base;
  const held = choicesOf(core, parameters);
  return catalogueOf(core).flatMap(
    (listed) => against({ core, choices: { ...held, ...listed } }, base, sources) ?? [],
  );
}

/** Those, and any other that has been synthesised, such as by a sweep on the command line. */
export function ownPoints(
  base: DesignPoint,
  syntheses: Syntheses,
  sources: Sources,
): DesignPoint[] {
  const { core } = base;
  const isOwn = (other: Core): boolean => other.id === core.id;
  const swept = Object.values(syntheses).flatMap((synthesis) => {
    if (synthesis?.state !== 'done' || !isOwn(synthesis.core)) return [];
    const point = against({ core, choices: choicesOf(core, synthesis.parameters) }, base, sources);
    const isSameProblem =
      JSON.stringify(problemIn(core, synthesis.parameters)) ===
      JSON.stringify(problemIn(core, base.parameters));
    return point && isSameProblem ? point : [];
  });
  return [
    ...new Map(
      [base, ...listedPoints(base, sources), ...swept].map((point) => [point.key, point]),
    ).values(),
  ];
}

export const hasFigures = ({ figures }: DesignPoint): boolean => Number.isFinite(figures.timeUs);

/** For a variant: the design of ours that it was made from. */
export function originalOf(
  point: DesignPoint,
  ours: readonly Core[],
  sources: Sources,
): DesignPoint | null {
  const { core, parameters } = point;
  const base = ours.find(({ id }) => id === baseOf(core));
  if (core.own?.kind !== 'variant' || !base) return null;
  return against(
    { core: base, choices: { ...core.own.defaults, ...choicesOf(core, parameters) } },
    point,
    sources,
  );
}
