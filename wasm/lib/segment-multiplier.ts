/** rtl/lib/segment_multiplier.sv as a part of a core. */
import type { CostBlock, CostModel, SegmentProbe, SegmentStep, Terms } from '#design';
import type { BinaryField } from '#math';
import type { Frame } from '#sim';
import { lutDelay, REGISTER_NS } from './delays';
import { reductionCost } from './field-logic';
import type { TreeShape } from './karatsuba';
import { multiplierPackage } from './multiplier-package';
import { polynomialMultiplier, type PolynomialMultiplier } from './polynomial-multiplier';
import { partialProducts, segmentSteps } from './segment-order';
import { addTerms } from './terms';

export interface SegmentOptions extends TreeShape {
  readonly field: BinaryField;
  readonly segments: number;
  readonly patterns: number;
  readonly stages: number;
  /** Nanoseconds of the caller's logic between `product_o` and its register. */
  readonly after: number;
}

export interface SegmentMultiplier {
  readonly small: PolynomialMultiplier;
  readonly steps: readonly SegmentStep[];
  /** From the cycle of `start_i` to the first cycle in which the caller's register has it. */
  readonly cycles: number;
  generate(): Record<string, string>;
  blocks(): CostBlock[];
  paths(after: Terms): CostModel['paths'];
  probe(instance: string): SegmentProbe;
}

function probeOf(options: SegmentOptions, instance: string): SegmentProbe {
  const { field, segments, patterns, width, stages } = options;
  const stageSignals = Array.from(
    { length: stages },
    (_, stage) => `${instance}.u_control.gen_stage[${stage}].step_q`,
  );
  const signals = {
    selecting: `${instance}.u_control.selecting`,
    adding: stageSignals[stages - 1],
    a: `${instance}.a_i`,
    b: `${instance}.b_i`,
    accumulatorA: `${instance}.u_sum_a.sum_q`,
    accumulatorB: `${instance}.u_sum_b.sum_q`,
    partialProduct: `${instance}.partial`,
    patterned: `${instance}.u_result.patterned`,
    result: `${instance}.u_result.result_q`,
    nextResult: `${instance}.u_result.result_d`,
  };
  // The RTL counts steps from 1, and keeps 0 for an empty stage.
  const stepIn = (frame: Frame, signal: string): number | null =>
    frame.number(signal) === 0 ? null : frame.number(signal) - 1;
  const multiplying = (frame: Frame): (number | null)[] =>
    stageSignals.map((signal) => stepIn(frame, signal));
  return {
    segments,
    width,
    fieldBits: field.bits,
    stages,
    products: partialProducts(segments),
    steps: segmentSteps(segments, patterns),
    signals,
    multiplying,
    read: (frame) => ({
      selecting: stepIn(frame, signals.selecting),
      multiplying: multiplying(frame),
      adding: stepIn(frame, signals.adding),
      a: frame.value(signals.a),
      b: frame.value(signals.b),
      accumulatorA: frame.value(signals.accumulatorA),
      accumulatorB: frame.value(signals.accumulatorB),
      partialProduct: frame.value(signals.partialProduct),
      patterned: frame.value(signals.patterned),
      result: frame.value(signals.result),
      nextResult: frame.value(signals.nextResult),
      overflow: frame.value(`${instance}.u_result.sum`) >> BigInt(field.bits),
    }),
  };
}

export function segmentMultiplier(options: SegmentOptions): SegmentMultiplier {
  const { field, segments, patterns, width, stages } = options;
  const steps = segmentSteps(segments, patterns);
  const patternBits = (segments === 2 ? 3 : 4) * width - 1;
  const sumBits = Math.max(patternBits, field.bits + width);
  const reduction = reductionCost(field, sumBits);
  const resultDelay = lutDelay(8) + reduction.delayNs / 2;
  const small = polynomialMultiplier(options, stages, {
    before: 0,
    after: resultDelay + options.after,
  });
  const filledSegments = Math.ceil(field.bits / width);
  const selectInputs = filledSegments + Math.ceil(Math.log2(segments)) + 2;
  return {
    small,
    steps,
    cycles: steps.length + stages,
    generate: () => multiplierPackage(small, segments, steps),
    blocks: (): CostBlock[] => [
      {
        id: 'accumulators',
        label: 'Accumulators',
        kind: 'adder',
        modules: ['segment_accumulator'],
        logic: { segmentSelect: 1.2 * field.bits + width },
        flipFlops: 2 * width,
      },
      {
        id: 'ckm',
        label: 'Karatsuba multiplier',
        kind: 'multiplier',
        modules: ['polynomial_multiplier'],
        logic: small.logic,
        flipFlops: small.flipFlops,
      },
      {
        id: 'result',
        label: 'Pattern and result',
        kind: 'reduction',
        modules: ['segment_result'],
        logic: { segmentResult: field.bits + patternBits, segmentReduction: reduction.luts },
        flipFlops: field.bits,
      },
      {
        id: 'steps',
        label: 'Step control',
        kind: 'control',
        modules: ['segment_control'],
        logic: { segmentControl: 15 + steps.length / 2 },
        flipFlops: 16 + 6 * (stages - 1),
      },
    ],
    paths: (after) => ({
      ...small.paths({}, addTerms({ segmentResult: resultDelay }, after)),
      'segment selection': { register: REGISTER_NS, segmentSelect: lutDelay(selectInputs) },
    }),
    probe: (instance) => probeOf(options, instance),
  };
}
