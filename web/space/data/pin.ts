/** The pinned design. It follows the field and operation on show, so that comparisons are fair. */
import { create } from 'zustand';
import { tryParameters, type Core, type Parameters } from '#design';
import type { Sources } from '#sim';
import { problemIn, problemParameter, type DesignPoint } from '#space';
import { choicesOf, prefixed } from './designs';
import { estimatorFor } from './estimates';

/** A design apart from its problem. */
export interface Choice {
  readonly core: Core;
  readonly choices: Parameters;
}

/** Lasts from one core's page to another's. The design space keeps its own pin in the link. */
export const usePin = create<{ pin: Choice | null }>(() => ({ pin: null }));

export function choiceOf({ core, parameters }: DesignPoint): Choice {
  return { core, choices: choicesOf(core, parameters) };
}

export function pinQuery({ core, choices }: Choice): Record<string, string> {
  return { pin: core.id, ...prefixed('pin', choices) };
}

/** The choice applied to the problem and operation of `rival`. Null if it cannot do them. */
export function against(
  { core, choices }: Choice,
  rival: DesignPoint,
  sources: Sources,
): DesignPoint | null {
  if (problemParameter(core).name !== problemParameter(rival.core).name) return null;
  const problem = problemIn(rival.core, rival.parameters);
  const pointWith = (settings: Parameters): DesignPoint | null => {
    const parameters = tryParameters(core.parameters, { ...settings, ...choices, ...problem });
    return parameters && estimatorFor(sources)(core, parameters, rival.op);
  };
  // Each bare unit is a design of its own, chosen by the name of its operation.
  return pointWith({}) ?? (core.isBare ? pointWith({ does: rival.op }) : null);
}
