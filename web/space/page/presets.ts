/** The designs that a newcomer has met by name. */
import { presetsOf, tryParameters, type Core } from '#design';
import type { Sources } from '#sim';
import { problemIn, type DesignPoint } from '#space';
import { choicesOf } from '../data/designs';
import { against } from '../data/pin';
import { corePurpose } from '../data/wording';

export interface NamedDesign {
  readonly label: string;
  readonly point: DesignPoint;
}

/**
 * A core's default on the problem of `rival`, and its other presets that were made for that problem.
 * One made for another is left out, because its label would no longer be true.
 */
export function presetsOn(core: Core, rival: DesignPoint, sources: Sources): NamedDesign[] {
  const problem = JSON.stringify(problemIn(rival.core, rival.parameters));
  const presets = presetsOf(core).flatMap(({ label, settings }) => {
    const parameters = tryParameters(core.parameters, settings);
    if (!parameters || JSON.stringify(problemIn(core, parameters)) !== problem) return [];
    return { label: `Preset “${label}”`, choices: choicesOf(core, parameters) };
  });
  const named = new Map<string, NamedDesign>();
  for (const { label, choices } of [{ label: corePurpose(core), choices: {} }, ...presets]) {
    const point = against({ core, choices }, rival, sources);
    if (point && !named.has(point.key)) named.set(point.key, { label, point });
  }
  return [...named.values()];
}
