/** rtl/lib/field_multiplier.sv as a part of a core: bit-parallel, or in segments. */
import type { CostBlock, CostModel, Hardware, SegmentProbe, Terms } from '#design';
import type { BinaryField } from '#math';
import { REGISTER_NS, sum } from './delays';
import { reductionCost } from './field-logic';
import type { Method } from './karatsuba';
import { multiplierPackage } from './multiplier-package';
import { polynomialMultiplier } from './polynomial-multiplier';
import { segmentMultiplier } from './segment-multiplier';
import { addTerms, scaleTerms } from './terms';

export interface FieldMultiplierOptions {
  readonly field: BinaryField;
  readonly segments: number;
  readonly stages: number;
  readonly method: Method;
  readonly threshold: number;
  /** Nanoseconds of the caller's logic in front and behind, so that the cuts balance whole paths. */
  readonly before?: number;
  readonly after?: number;
}

export interface FieldMultiplier {
  /** A product started in cycle c is on `product_o` in cycle c + latency - 1. */
  readonly latency: number;
  /** The next may start in cycle c + interval. */
  readonly interval: number;
  /** Of 4-input LUTs in its longest stage, with the caller's logic. 0 if that is not known. */
  readonly levels: number;
  readonly gates: CostModel['multiplier'];
  readonly repeated?: Hardware['repeated'];
  /** multiplier_pkg. */
  generate(): Record<string, string>;
  block(count?: number): CostBlock;
  /** Whole paths from register to register, with the caller's logic in front and behind. */
  paths(before: Terms, after: Terms): CostModel['paths'];
  /** Only a multiplier in segments has one. */
  probe(instance: string): SegmentProbe | undefined;
}

/** The paper's three, so that a product takes the same steps in every core. */
const PATTERNS = 3;

export function multiplierBlock(logic: Terms, flipFlops: number, count: number): CostBlock {
  return {
    id: 'multiplier',
    label: count === 1 ? 'Multiplier' : 'Multipliers',
    kind: 'multiplier',
    modules: ['field_multiplier'],
    logic: scaleTerms(logic, count),
    flipFlops: flipFlops * count,
  };
}

function bitParallel(options: FieldMultiplierOptions): FieldMultiplier {
  const { field, stages, before = 0, after = 0 } = options;
  const reduction = reductionCost(field);
  const multiplier = polynomialMultiplier({ ...options, width: field.bits }, stages, {
    before,
    after: reduction.delayNs + after,
  });
  const logic = { ...multiplier.logic, reduction: reduction.luts };
  return {
    latency: stages,
    interval: 1,
    levels: multiplier.pipeline.levels,
    gates: multiplier.gates,
    repeated: multiplier.repeated,
    generate: () => multiplierPackage(multiplier, 1, []),
    block: (count = 1) => multiplierBlock(logic, multiplier.flipFlops, count),
    paths: (front, back) =>
      multiplier.paths(front, addTerms({ reduction: reduction.delayNs }, back)),
    probe: () => undefined,
  };
}

function inSegments(options: FieldMultiplierOptions): FieldMultiplier {
  const { field, segments, after = 0 } = options;
  const width = Math.ceil(field.bits / segments);
  const multiplier = segmentMultiplier({ ...options, width, patterns: PATTERNS, after });
  return {
    latency: multiplier.cycles + 1,
    interval: multiplier.steps.length,
    levels: multiplier.small.pipeline.levels,
    gates: multiplier.small.gates,
    repeated: multiplier.small.repeated,
    generate: multiplier.generate,
    block(count = 1) {
      const parts = multiplier.blocks();
      const around = parts.filter(({ kind }) => kind !== 'multiplier');
      const logic = {
        ...multiplier.small.logic,
        segmentLogic: sum(around.flatMap((part) => Object.values(part.logic))),
      };
      return multiplierBlock(
        logic,
        sum(parts.map((part) => part.flipFlops)) + 2 * field.bits + 1,
        count,
      );
    },
    paths: (front, back) => ({
      ...multiplier.paths(back),
      'multiplier operands': addTerms({ register: REGISTER_NS }, front),
    }),
    probe: (instance) => multiplier.probe(`${instance}.gen_segments.u_msk`),
  };
}

export function fieldMultiplier(options: FieldMultiplierOptions): FieldMultiplier {
  return options.segments === 1 ? bitParallel(options) : inSegments(options);
}
