/** rtl/lib/polynomial_multiplier.sv as a part of a core: its parameters and costs. */
import { memoise } from '#base';
import type { CostModel, GateCount, Terms } from '#design';
import { constantName } from '#microcode';
import { REGISTER_NS } from './delays';
import { gateCount, recurses, type TreeShape } from './karatsuba';
import { planPipeline, type Pipeline, type Surroundings } from './pipeline';
import { addTerms } from './terms';
import { treeArea } from './tree-area';

/** The modules of the recursion, for `Hardware.opaque`. */
export const RECURSION_MODULES = ['karatsuba', 'leaf_multiplier', 'delay_line'];

export interface PolynomialMultiplier {
  readonly shape: TreeShape;
  readonly stages: number;
  readonly pipeline: Pipeline;
  /** The module's parameters by name. */
  readonly parameters: Readonly<Record<string, number | string>>;
  readonly gates: GateCount & { readonly module: string };
  readonly logic: Terms;
  readonly flipFlops: number;
  /** One path for each stage, with the caller's logic on the first and the last. */
  paths(before: Terms, after: Terms): CostModel['paths'];
}

const build = memoise(
  (shape: TreeShape, stages: number, around: Surroundings): PolynomialMultiplier => {
    const pipeline = planPipeline(shape, stages, around);
    const area = treeArea(shape, pipeline.cuts);
    return {
      shape,
      stages,
      pipeline,
      parameters: {
        Width: shape.width,
        Method: `karatsuba_pkg::${constantName(shape.method)}`,
        Threshold: shape.threshold,
        Stages: stages,
        OperandCuts: pipeline.cuts.operands,
        LeafCuts: pipeline.cuts.leaf,
        ProductCuts: pipeline.cuts.products,
      },
      gates: { ...gateCount(shape), module: 'polynomial_multiplier' },
      logic: area.logic,
      flipFlops: area.flipFlops + pipeline.outputRegisters * (2 * shape.width - 1),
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
