/** The inputs that both runs of a comparison share, as the link holds them. */
import { useState } from 'react';
import { InputError } from '#base';
import { INPUT_NAMES, type Configuration, type Settings } from '#design';
import type { Sources } from '#sim';
import type { DesignPoint } from '#space';
import { configureLinked } from '#state';
import { useStable } from './population';
import type { Space } from './space';

export function configureWith(
  point: DesignPoint,
  inputs: Settings,
  sources: Sources,
): Configuration {
  return configureLinked(point.core, { ...inputs, ...point.parameters, op: point.op }, sources);
}

export interface ComparedInputs {
  /** Why one of the designs does not take the link's inputs. */
  readonly refusal?: InputError;
  /** The link's inputs or, while those are refused, the last that both designs take. */
  readonly accepted?: Settings;
}

export function useComparedInputs({ query, chosen, pinned, sources }: Space): ComparedInputs {
  const given = INPUT_NAMES.filter((name) => name in query).map((name) => [name, query[name]]);
  const inputs = useStable<Settings>(JSON.stringify(given), () => Object.fromEntries(given));
  const [lastGood, setLastGood] = useState<Settings>();

  function refusalOf(settings: Settings): InputError | undefined {
    try {
      for (const point of [chosen, pinned]) if (point) configureWith(point, settings, sources);
      return undefined;
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }

  const refusal = refusalOf(inputs);
  if (refusal)
    return { refusal, accepted: lastGood && !refusalOf(lastGood) ? lastGood : undefined };
  if (lastGood !== inputs) setLastGood(inputs);
  return { accepted: inputs };
}
