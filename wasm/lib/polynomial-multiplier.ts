/** rtl/lib/polynomial_multiplier.sv as a part of a core: its parameters and costs. */
import { memoise } from '#base';
import type { CostModel, GateCount, Hardware, Terms } from '#design';
import { constantName } from '#microcode';
import { REGISTER_NS } from './delays';
import { gateCount, hasGeneralLeaves, recurses, type TreeShape } from './karatsuba';
import { planPipeline, type Pipeline, type Surroundings } from './pipeline';
import { addTerms } from './terms';
import { treeArea } from './tree-area';

/** The modules of the recursion, for `Hardware.opaque`. */
export const RECURSION_MODULES = ['karatsuba', 'leaf_multiplier', 'delay_line'];

/** A narrower leaf costs less than a call. */
const LEAST_SHARED_THRESHOLD = 12;

function repeatedModules({ width, method, threshold }: TreeShape): Hardware['repeated'] {
  if (threshold < LEAST_SHARED_THRESHOLD || threshold >= width) return undefined;
  return { leaf_multiplier: ['a_i', 'b_i', ...(hasGeneralLeaves(method) ? ['diagonal'] : [])] };
}

export interface PolynomialMultiplier {
  readonly shape: TreeShape;
  readonly stages: number;
  readonly pipeline: Pipeline;
  /** The module's parameters by name. */
  readonly parameters: Readonly<Record<string, number | string>>;
  readonly repeated: Hardware['repeated'];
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
      repeated: repeatedModules(shape),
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
