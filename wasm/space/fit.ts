/** Fits a core's cost constants to synthesis results. */
import { weigh, type Cost, type CostConstants, type CostModel, type Terms } from '#design';

export interface Observation {
  readonly model: CostModel;
  readonly synthesised: Cost;
}

/** The terms should add up to `target`; the error counts as a share of `scale`. */
interface Equation {
  readonly terms: Terms;
  readonly target: number;
  readonly scale: number;
}

/** A constant of 2 or of 0 costs as much as one observation that is 5% off. */
const PULL_TOWARDS_ONE = 0.05 ** 2;
const SWEEPS = 2000;
/** The error of a block counts against at least this share of the whole design. */
const SMALL_BLOCK = 0.1;
const PATH_ROUNDS = 8;

/** Non-negative ridge regression, by coordinate descent. */
export function solve(equations: readonly Equation[]): Terms {
  const names = [...new Set(equations.flatMap(({ terms }) => Object.keys(terms)))].sort();
  const columns = names.map((name) => equations.map((row) => (row.terms[name] ?? 0) / row.scale));
  const residuals = equations.map(
    ({ terms, target, scale }) => (target - weigh(terms, {})) / scale,
  );
  const constants = names.map(() => 1);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    columns.forEach((column, j) => {
      let slope = PULL_TOWARDS_ONE * (1 - constants[j]);
      let curvature = PULL_TOWARDS_ONE;
      column.forEach((value, i) => {
        slope += value * residuals[i];
        curvature += value * value;
      });
      const change = Math.max(-constants[j], slope / curvature);
      constants[j] += change;
      column.forEach((value, i) => (residuals[i] -= value * change));
    });
  }
  return Object.fromEntries(names.map((name, j) => [name, Number(constants[j].toFixed(3))]));
}

function sumOf(all: readonly Terms[]): Terms {
  const sum: Record<string, number> = {};
  for (const terms of all) for (const name in terms) sum[name] = (sum[name] ?? 0) + terms[name];
  return sum;
}

function fitArea(observations: readonly Observation[], figure: 'lut4' | 'lut6'): Terms {
  return solve(
    observations.flatMap(({ model, synthesised }) => {
      const whole = Math.max(1, synthesised[figure]);
      const blocks = model.blocks.map(({ id, logic }) => {
        const target = synthesised.blocks.find((block) => block.id === id)?.[figure] ?? 0;
        return { terms: logic, target, scale: Math.max(target, SMALL_BLOCK * whole) };
      });
      const terms = sumOf(model.blocks.map(({ logic }) => logic));
      return [...blocks, { terms, target: whole, scale: whole }];
    }),
  );
}

export function longestPath(model: CostModel, constants: Terms): string {
  const length = (name: string): number => weigh(model.paths[name], constants);
  return Object.keys(model.paths).reduce((a, b) => (length(b) > length(a) ? b : a));
}

/** Only the longest path is observed, and which that is depends on the constants: so iterate. */
function fitDelay(observations: readonly Observation[]): Terms {
  const equationsFor = (constants: Terms): Equation[] =>
    observations.map(({ model, synthesised: { delayNs } }) => ({
      terms: model.paths[longestPath(model, constants)],
      target: delayNs,
      scale: delayNs || 1,
    }));
  const errorOf = (constants: Terms): number =>
    equationsFor(constants).reduce(
      (sum, { terms, target, scale }) => sum + ((weigh(terms, constants) - target) / scale) ** 2,
      0,
    );
  const rounds: Terms[] = [];
  while (rounds.length < PATH_ROUNDS) rounds.push(solve(equationsFor(rounds.at(-1) ?? {})));
  return rounds.reduce((a, b) => (errorOf(b) < errorOf(a) ? b : a));
}

export function fitConstants(observations: readonly Observation[]): CostConstants {
  return {
    lut4: fitArea(observations, 'lut4'),
    lut6: fitArea(observations, 'lut6'),
    delayNs: fitDelay(observations),
  };
}
