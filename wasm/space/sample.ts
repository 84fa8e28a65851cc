/** Seeded configurations: some to fit the estimates on, and others to test them with. */
import { InputError } from '#base';
import {
  estimateCost,
  resolveParameters,
  valuesOf,
  type Core,
  type Parameters,
  type ParameterSpec,
  type ParameterValue,
} from '#design';
import { SeededRandom } from '#math';
import type { Sources } from '#sim';
import { gridSize, matters, problemParameter } from './grid';

export const TRAINING_SIZE = 12;
export const MAX_TRAINING_SIZE = 24;
/** Yosys takes about a second for each thousand LUTs. */
const TRAINING_LUTS = 14_000;
const ATTEMPTS = 40;
const MOST_OVERSIZED = 2;
/** Square roots of primes: their multiples spread evenly, and independently of each other. */
const STRIDES = [2, 3, 5, 7, 11, 13, 19, 29, 31, 43].map(Math.sqrt);

/** Area before fitting, so that a refit does not change which designs are drawn. */
function roughLuts(core: Core, parameters: Parameters, sources: Sources): number {
  const model = core.design(parameters, sources).costModel?.();
  if (!model) throw new InputError(`${core.id} has no cost model to fit.`);
  return estimateCost(model, { lut4: {}, lut6: {}, delayNs: {} }).lut6;
}

/** Equal for configurations that synthesise alike, such as two curves over one field. */
function hardwareOf(core: Core, parameters: Parameters, sources: Sources): string {
  const hardware = core.design(parameters, sources).hardware();
  return JSON.stringify([hardware, hardware.generate?.()], (_, value: unknown) =>
    typeof value === 'bigint' ? value.toString(16) : value,
  );
}

function at<T>(values: readonly T[], position: number): T {
  return values[Math.floor(position * values.length)];
}

/** The value at a position from 0 to 1. Curves go by field size, and every size is as likely. */
function valueAt(spec: ParameterSpec, earlier: Parameters, position: number): ParameterValue {
  if (spec.kind !== 'curve') return at(valuesOf(spec, earlier), position);
  const sizes = [...new Set(spec.curves.map(({ field }) => field.bits))].sort((a, b) => a - b);
  const bits = at(sizes, position);
  const curves = spec.curves.filter(({ field }) => field.bits === bits);
  return at(curves, (position * sizes.length) % 1).name;
}

function draw(
  core: Core,
  choose: (spec: ParameterSpec, earlier: Parameters, index: number) => ParameterValue,
): Parameters | null {
  const parameters: Record<string, ParameterValue> = {};
  for (const [index, spec] of core.parameters.entries()) {
    const value = matters(spec, parameters) ? choose(spec, parameters, index) : undefined;
    parameters[spec.name] = value ?? spec.fallback(parameters);
    if (spec.refuse?.(parameters)) return null;
  }
  return parameters;
}

/** A core with few configurations must keep some for the test. */
function trainingLimit(core: Core): number {
  const all = core.parameters.map(({ name }) => name);
  return Math.floor(gridSize(core, {}, all, 2 * MAX_TRAINING_SIZE) / 2);
}

/** The default design, then others spread over every parameter. A longer set extends a shorter. */
export function trainingSet(core: Core, sources: Sources, size = TRAINING_SIZE): Parameters[] {
  const defaults = resolveParameters(core.parameters, {});
  const maxLuts = Math.max(TRAINING_LUTS, roughLuts(core, defaults, sources));
  const problem = problemParameter(core);
  const chosen = new Map([[hardwareOf(core, defaults, sources), defaults]]);
  const slots = Math.min(size, trainingLimit(core));
  for (let slot = 1; slot < slots; slot++) {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      // An unusable draw first gives way to a smaller problem, and then to other values.
      const parameters = draw(core, (spec, earlier, index) => {
        const step = slot + MAX_TRAINING_SIZE * Math.floor(attempt / 4);
        const position = (step * STRIDES[index % STRIDES.length]) % 1;
        const shrink = spec === problem ? 0.75 ** (attempt % 4) : 1;
        return valueAt(spec, earlier, position * shrink);
      });
      if (!parameters || roughLuts(core, parameters, sources) > maxLuts) continue;
      const hardware = hardwareOf(core, parameters, sources);
      if (chosen.has(hardware)) continue;
      chosen.set(hardware, parameters);
      break;
    }
  }
  return [...chosen.values()];
}

export interface HoldOutOptions {
  readonly seed: number;
  readonly count: number;
  readonly maxLuts: number;
}

/**
 * Random designs whose hardware no training set contains: fewer if the core has no more. A core
 * that has none within the size gives its smallest.
 */
export function holdOutSet(core: Core, sources: Sources, options: HoldOutOptions): Parameters[] {
  const random = new SeededRandom(options.seed);
  const training = trainingSet(core, sources, MAX_TRAINING_SIZE);
  const seen = new Set(training.map((parameters) => hardwareOf(core, parameters, sources)));
  const chosen: Parameters[] = [];
  const large: { parameters: Parameters; luts: number }[] = [];
  for (let tries = options.count * ATTEMPTS; tries > 0 && chosen.length < options.count; tries--) {
    const parameters = draw(core, (spec, earlier) =>
      // One integer in four comes from the whole range, not from the values that charts visit.
      spec.kind === 'integer' && random.between(0, 3) === 0
        ? random.between(...spec.range(earlier))
        : valueAt(spec, earlier, random.between(0, 9999) / 10_000),
    );
    if (!parameters) continue;
    const hardware = hardwareOf(core, parameters, sources);
    if (seen.has(hardware)) continue;
    seen.add(hardware);
    const luts = roughLuts(core, parameters, sources);
    if (luts <= options.maxLuts) chosen.push(parameters);
    else large.push({ parameters, luts });
  }
  if (chosen.length > 0) return chosen;
  large.sort((a, b) => a.luts - b.luts);
  return large
    .slice(0, Math.min(options.count, MOST_OVERSIZED))
    .map(({ parameters }) => parameters);
}
