/** Reads the state of the design space from the link. */
import { InputError, quote } from '#base';
import {
  findOperation,
  resolveParameters,
  type Core,
  type Literature,
  type Parameters,
} from '#design';
import type { Sources } from '#sim';
import { freeParameters, problemIn, type DesignPoint } from '#space';
import { patchLink, type Query } from '#state';
import { prefixed } from '../data/designs';
import { estimatorFor } from '../data/estimates';
import type { Measured } from '../data/measured';
import { against, type Choice } from '../data/pin';

/** What is loaded once. */
export interface Catalogue {
  readonly cores: readonly Core[];
  /** By core. */
  readonly literature: ReadonlyMap<Core, Literature>;
  readonly sources: Sources;
  readonly canSynthesise: boolean;
  readonly canRoute: boolean;
}

/** What every tab of the page is given. */
export interface Space extends Catalogue {
  readonly query: Query;
  readonly measured: Measured;
  /** An estimate. It also sets the problem and the operation for all other designs. */
  readonly chosen: DesignPoint;
  readonly pinned: DesignPoint | null;
}

/** The choices that the link keeps under `<prefix>.<parameter>`. */
export function choiceIn(query: Query, core: Core, prefix = core.id): Choice {
  const given = freeParameters(core).filter(({ name }) => `${prefix}.${name}` in query);
  const choices = Object.fromEntries(given.map(({ name }) => [name, query[`${prefix}.${name}`]]));
  return { core, choices };
}

/** Link changes that replace all the choices under a prefix. */
export function choiceChanges(
  query: Query,
  prefix: string,
  choices: Parameters,
): Record<string, string | undefined> {
  const old = Object.keys(query).filter((key) => key.startsWith(`${prefix}.`));
  return {
    ...Object.fromEntries(old.map((key) => [key, undefined])),
    ...prefixed(prefix, choices),
  };
}

export function pinChoice(query: Query, { core, choices }: Choice): void {
  patchLink({ pin: core.id, ...choiceChanges(query, 'pin', choices) });
}

/** The page opens on the first core whose main work is a scalar multiplication. */
function firstCore({ cores, sources }: Catalogue): Core {
  const takesScalar = (core: Core): boolean => {
    const design = core.design(resolveParameters(core.parameters, {}), sources);
    return design.operations[0].inputs.some(({ kind }) => kind === 'scalar');
  };
  return cores.find(takesScalar) ?? cores[0];
}

function pointFor(
  core: Core,
  given: Parameters,
  op: string | undefined,
  sources: Sources,
): DesignPoint {
  const parameters = resolveParameters(core.parameters, given);
  const { id } = findOperation(core.design(parameters, sources), op);
  return estimatorFor(sources)(core, parameters, id) as DesignPoint;
}

/** A link that makes no sense gives as much of its design as does, and the reason. */
export function readChosen(
  catalogue: Catalogue,
  query: Query,
): { chosen: DesignPoint; fault?: string } {
  const { cores, sources } = catalogue;
  const named = cores.find(({ id }) => id === query.design);
  const core = named ?? firstCore(catalogue);
  let fault = query.design && !named ? `Unknown core ${quote(query.design)}.` : undefined;
  const problem = problemIn(core, query);
  const full = { ...problem, ...choiceIn(query, core).choices };
  for (const [given, op] of [[full, query.op], [problem, query.op], [problem]] as const) {
    try {
      return { chosen: pointFor(core, given, op, sources), fault };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault ??= error.message;
    }
  }
  return { chosen: pointFor(core, {}, undefined, sources), fault };
}

export function readPinned(
  { cores, sources }: Catalogue,
  query: Query,
  chosen: DesignPoint,
): DesignPoint | null {
  const core = cores.find(({ id }) => id === query.pin);
  return core ? against(choiceIn(query, core, 'pin'), chosen, sources) : null;
}

/**
 * One design of each core that can do the chosen design's operation on its problem. A bare unit and
 * a whole processor do not do the same work, so they never share a chart.
 */
export function rivalsOf({ cores, query, chosen, sources }: Space): DesignPoint[] {
  return cores
    .filter(({ isBare = false }) => isBare === Boolean(chosen.core.isBare))
    .flatMap((core) =>
      core === chosen.core
        ? chosen
        : (against(choiceIn(query, core), chosen, sources) ??
          against({ core, choices: {} }, chosen, sources) ??
          []),
    );
}
