/** Which configurations of a core a chart visits. */
import {
  chosenParameters,
  parameterNames,
  tryParameters,
  valuesOf,
  type Core,
  type Parameters,
  type ParameterSpec,
  type ParameterValue,
} from '#design';

/**
 * The parameter that sets the problem rather than its solution: the curve or, without one, the
 * operand width that leads the list. Designs are compared only at one value of it.
 */
export function problemParameter(core: Core): ParameterSpec {
  return core.parameters.find(({ kind }) => kind === 'curve') ?? core.parameters[0];
}

/** The problem's share of some parameters or settings. A custom curve takes several keys. */
export function problemIn(core: Core, given: Parameters): Parameters {
  const names = parameterNames([problemParameter(core)]).filter((name) => name in given);
  return Object.fromEntries(names.map((name) => [name, given[name]]));
}

/** The parameters that a designer is free to choose for a given problem. */
export function freeParameters(core: Core): ParameterSpec[] {
  const problem = problemParameter(core);
  return core.parameters.filter((spec) => spec !== problem);
}

export function matters(spec: ParameterSpec, parameters: Parameters): boolean {
  return spec.matters?.(parameters) ?? true;
}

/** The design with one value changed and the defaults that depend on it following. */
function withValue(
  core: Core,
  parameters: Parameters,
  name: string,
  value: ParameterValue,
): Parameters | null {
  const chosen = chosenParameters(core.parameters, parameters);
  return tryParameters(core.parameters, { ...chosen, [name]: value });
}

function inRange(spec: ParameterSpec, earlier: Parameters, value: ParameterValue): boolean {
  if (spec.kind !== 'integer') return true;
  const [min, max] = spec.range(earlier);
  return Number(value) >= min && Number(value) <= max;
}

/** Every valid combination of the varied parameters. The others are `held`, or at their defaults. */
export function* grid(
  core: Core,
  held: Parameters,
  varied: readonly string[],
): Generator<Parameters> {
  const valuesAt = (spec: ParameterSpec, earlier: Parameters): Iterable<ParameterValue> => {
    const value = held[spec.name] ?? spec.fallback(earlier);
    if (!matters(spec, earlier)) return [spec.fallback(earlier)];
    if (varied.includes(spec.name)) return valuesOf(spec, earlier);
    return inRange(spec, earlier, value) ? [value] : [];
  };
  function* extend(earlier: Parameters, depth: number): Generator<Parameters> {
    const spec = core.parameters.at(depth);
    if (!spec) return yield earlier;
    for (const value of valuesAt(spec, earlier)) {
      const next = { ...earlier, [spec.name]: value };
      if (!spec.refuse?.(next)) yield* extend(next, depth + 1);
    }
  }
  yield* extend(problemIn(core, held), 0);
}

/** The size of a grid, counted no further than just past the limit. */
export function gridSize(
  core: Core,
  held: Parameters,
  varied: readonly string[],
  limit: number,
): number {
  const designs = grid(core, held, varied);
  let size = 0;
  while (size <= limit && !designs.next().done) size++;
  return size;
}

/** As many free parameters, in the core's order, as give a grid of at most `limit` designs. */
export function variedWithin(core: Core, held: Parameters, limit: number): string[] {
  const varied: string[] = [];
  for (const { name } of freeParameters(core)) {
    if (gridSize(core, held, [...varied, name], limit) <= limit) varied.push(name);
  }
  return varied;
}

/** The designs that differ in one parameter. */
export function* singleChanges(core: Core, parameters: Parameters): Generator<Parameters> {
  for (const spec of freeParameters(core)) {
    if (!matters(spec, parameters)) continue;
    for (const value of valuesOf(spec, parameters)) {
      const changed =
        value !== parameters[spec.name] && withValue(core, parameters, spec.name, value);
      if (changed) yield changed;
    }
  }
}

/** Single changes, and the plane of the first two numbers. A design may come twice. */
export function* neighbours(core: Core, parameters: Parameters): Generator<Parameters> {
  yield* singleChanges(core, parameters);
  const leading = freeParameters(core)
    .filter((spec) => spec.kind === 'integer' && matters(spec, parameters))
    .slice(0, 2)
    .map(({ name }) => name);
  yield* grid(core, chosenParameters(core.parameters, parameters), leading);
}
