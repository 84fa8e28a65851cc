/** rtl/lib/polynomial_multiplier.sv as a part of a core: its files, parameters and costs. */
import type { CostModel, GateCount, Terms } from '../cost-model';
import { REGISTER_NS } from './delays';
import {
  gateCount,
  hasGeneralLeaves,
  isLeaf,
  METHODS,
  overNodes,
  recurses,
  splitGates,
  type NodeGroup,
  type TreeShape,
} from './karatsuba';
import { memoise } from './memo';
import { planPipeline, type Pipeline, type Surroundings } from './pipeline';

export const POLYNOMIAL_MULTIPLIER_FILES = [
  'lib/karatsuba_pkg.sv',
  'lib/delay_line.sv',
  'lib/leaf_multiplier.sv',
  'lib/karatsuba.sv',
  'lib/polynomial_multiplier.sv',
];

/** The modules of the recursion, for `Hardware.opaque`. */
export const RECURSION_MODULES = ['karatsuba', 'leaf_multiplier', 'delay_line'];

export interface PolynomialMultiplier {
  readonly shape: TreeShape;
  readonly stages: number;
  readonly pipeline: Pipeline;
  /** The module's parameters by name. */
  readonly parameters: Readonly<Record<string, number>>;
  readonly gates: GateCount & { readonly module: string };
  readonly logic: Terms;
  /** One path for each stage, with the caller's logic on the first and the last. */
  paths(before: Terms, after: Terms): CostModel['paths'];
}

export function addTerms(...parts: Terms[]): Terms {
  const total: Record<string, number> = {};
  for (const part of parts) {
    for (const name in part) total[name] = (total[name] ?? 0) + part[name];
  }
  return total;
}

export function scaleTerms(terms: Terms, factor: number): Terms {
  return Object.fromEntries(Object.entries(terms).map(([name, value]) => [name, value * factor]));
}

function logicOf(shape: TreeShape): Terms {
  const leaves = overNodes(shape, (group) => (isLeaf(group) ? 0.4 * group.width ** 2 : 0));
  const splits = (group: NodeGroup): number => (isLeaf(group) ? 0 : splitGates(group) / 2);
  return {
    [hasGeneralLeaves(shape.method) ? 'generalLeaves' : 'schoolbookLeaves']: leaves,
    karatsubaSplits: overNodes(shape, splits),
  };
}

const build = memoise(
  (shape: TreeShape, stages: number, around: Surroundings): PolynomialMultiplier => {
    const pipeline = planPipeline(shape, stages, around);
    return {
      shape,
      stages,
      pipeline,
      parameters: {
        Width: shape.width,
        Method: METHODS.indexOf(shape.method),
        Threshold: shape.threshold,
        Stages: stages,
        OperandCuts: pipeline.cuts.operands,
        LeafCuts: pipeline.cuts.leaf,
        ProductCuts: pipeline.cuts.products,
      },
      gates: { ...gateCount(shape), module: 'polynomial_multiplier' },
      logic: logicOf(shape),
      paths: (before, after) =>
        Object.fromEntries(
          pipeline.stageDelays.map((delay, stage) => [
            `multiplier stage ${stage + 1}`,
            addTerms(
              { register: REGISTER_NS, karatsuba: delay },
              stage === 0 ? before : {},
              stage === stages - 1 ? after : {},
            ),
          ]),
        ),
    };
  },
);

export function polynomialMultiplier(
  { width, method, threshold }: TreeShape,
  stages: number,
  { before, after }: Surroundings,
): PolynomialMultiplier {
  // Thresholds that give the same circuit give the same parameters, and so share a model.
  const effective = recurses(method) ? Math.min(threshold, width) : width;
  return build({ width, method, threshold: effective }, stages, { before, after });
}
