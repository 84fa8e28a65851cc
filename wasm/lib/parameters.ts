/** The parameters that every core with a Karatsuba multiplier shares. */
import { curveOf, type ChoiceSpec, type IntegerSpec, type Parameters } from '#design';
import { leafCount, METHODS, recurses, type Method, type TreeShape } from './karatsuba';

export const MAX_SEGMENTS = 8;
export const MAX_WIDTH = 571;
/** Single gates all the way down from 256 bits. The build time grows with the number of leaves. */
export const MAX_LEAVES = 3 ** 8;

const HYBRID_THRESHOLD = 28;
const WIDE_THRESHOLD = 21;
const WIDEST_WITH_GATE_LEAVES = 64;

const METHOD_LABELS: Record<Method, string> = {
  simple: 'Simple Karatsuba',
  binary: 'Binary Karatsuba',
  general: 'General Karatsuba',
  hybrid: 'Hybrid Karatsuba',
  schoolbook: 'Schoolbook',
};

export function methodLabel(method: Method): string {
  return METHOD_LABELS[method];
}

/** The least width of polynomial multiplier that covers the field in so many segments. */
export function segmentWidth(parameters: Parameters): number {
  return Math.ceil(curveOf(parameters).field.bits / Number(parameters.segments ?? 1));
}

export function segmentsParameter<P extends Parameters>(
  min: number,
  fallback: number,
): IntegerSpec<P> {
  return {
    kind: 'integer',
    name: 'segments',
    label: 'Segments',
    help:
      'The parts that each operand is cut into. More segments need a smaller multiplier and ' +
      `more cycles.${min === 1 ? ' One segment is a bit-parallel multiplier.' : ''}`,
    range: () => [min, MAX_SEGMENTS],
    fallback: (earlier) => Math.min(fallback, curveOf(earlier).field.bits),
    refuse(parameters) {
      const { bits } = curveOf(parameters).field;
      if (Number(parameters.segments) <= bits) return undefined;
      return `A ${bits}-bit field cannot be cut into ${parameters.segments} segments: the limit is one for each bit, ${bits}.`;
    },
  };
}

export function stagesParameter<P extends Parameters>(
  max: number,
  fallback: number,
): IntegerSpec<P> {
  return {
    kind: 'integer',
    name: 'stages',
    label: 'Pipeline stages',
    help: 'Clock cycles through the multiplier. More stages allow a faster clock and need more flip-flops.',
    range: () => [1, max],
    fallback: () => fallback,
  };
}

export function methodParameter<P extends Parameters>(fallback: Method): ChoiceSpec<P> {
  return {
    kind: 'choice',
    name: 'method',
    label: 'Method',
    help:
      'How polynomials are multiplied. Simple halves the operands, binary splits them at a power ' +
      'of two, general splits them into single bits at once, and hybrid halves them down to ' +
      'general leaves.',
    choices: METHODS.map((value) => ({ value, label: methodLabel(value) })),
    fallback: () => fallback,
  };
}

/** It must follow `method`, and whatever `widthOf` reads. */
export function thresholdParameter<P extends Parameters>(
  widthOf: (parameters: P) => number,
): IntegerSpec<P> {
  const fallback = (earlier: P): number => {
    if (earlier.method === 'hybrid') return HYBRID_THRESHOLD;
    return widthOf(earlier) <= WIDEST_WITH_GATE_LEAVES ? 1 : WIDE_THRESHOLD;
  };
  const shapeOf = (parameters: P, threshold: number): TreeShape => ({
    width: widthOf(parameters),
    method: parameters.method as Method,
    threshold,
  });
  return {
    kind: 'integer',
    name: 'threshold',
    label: 'Threshold',
    unit: 'bits',
    help: 'The width in bits at or below which the Karatsuba recursion stops.',
    range: () => [1, MAX_WIDTH],
    fallback,
    matters: (earlier) => recurses(earlier.method as Method),
    landmarks: (earlier) =>
      [1, 4, 8, 12, 21, 28, 42].filter(
        (threshold) => threshold < widthOf(earlier) || threshold === fallback(earlier),
      ),
    refuse(parameters) {
      const shape = shapeOf(parameters, Number(parameters.threshold));
      if (leafCount(shape) <= MAX_LEAVES) return undefined;
      let least = shape.threshold;
      while (leafCount(shapeOf(parameters, least)) > MAX_LEAVES) least++;
      return (
        `A ${shape.width}-bit multiplier with threshold ${shape.threshold} is too large to build: ` +
        `it has ${leafCount(shape)} leaves, and the limit is ${MAX_LEAVES}. ` +
        `Use a threshold of at least ${least}.`
      );
    },
  };
}
