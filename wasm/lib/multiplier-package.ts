/** Writes multiplier_pkg, from which field_multiplier and segment_multiplier take their shape. */
import type { SegmentStep } from '#design';
import {
  comment,
  constantFunction,
  constants,
  table,
  writePackage,
  type TableRow,
} from '#microcode';
import type { PolynomialMultiplier } from './polynomial-multiplier';

export function patternBits(pattern: number): string {
  return pattern.toString(2).padStart(3, '0');
}

function programRow(step: SegmentStep, index: number): TableRow {
  const segment = step.segment.toString(2).padStart(3, '0');
  const word = [segment, Number(step.load), Number(step.shift), patternBits(step.pattern)];
  const effect = step.stall ? 'stall' : `added at segment ${step.base}`;
  return {
    value: `8'b${word.join('_')}`,
    remark: `step ${index + 1}: ${step.held.join('')}, ${effect}`,
  };
}

export function multiplierPackage(
  multiplier: PolynomialMultiplier,
  segments: number,
  steps: readonly SegmentStep[],
): Record<string, string> {
  const { Method: method, ...sizes } = multiplier.parameters;
  const rows = [{ value: "8'b000_0_0_000", remark: 'step 0: nothing' }, ...steps.map(programRow)];
  return writePackage('multiplier_pkg', 'The shape of the multiplier; see polynomial_multiplier.', [
    constantFunction('method', method),
    [
      '/* verilator lint_off UNUSEDPARAM */  // a bit-parallel multiplier has no steps',
      ...constants('int', { ...sizes, Segments: segments, Steps: steps.length }),
    ],
    [
      ...comment('One byte a step, the last step first: segment, load, shift, pattern.'),
      ...table('logic [8*Steps+7:0]', 'Program', rows),
      '/* verilator lint_on UNUSEDPARAM */',
    ],
  ]);
}
