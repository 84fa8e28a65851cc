/** Writes multiplier_pkg, from which field_multiplier and segment_multiplier take their shape. */
import type { PolynomialMultiplier } from './polynomial-multiplier';
import type { SegmentStep } from '../design/probes';

export function patternBits(pattern: number): string {
  return pattern.toString(2).padStart(3, '0');
}

function programLine(step: SegmentStep, index: number): string {
  const segment = step.segment.toString(2).padStart(3, '0');
  const word = [segment, Number(step.load), Number(step.shift), patternBits(step.pattern)];
  const effect = step.stall ? 'stall' : `added at segment ${step.base}`;
  return `    8'b${word.join('_')},  // step ${index + 1}: ${step.held.join('')}, ${effect}`;
}

export function multiplierPackage(
  multiplier: PolynomialMultiplier,
  segments: number,
  steps: readonly SegmentStep[],
): Record<string, string> {
  const constants = { ...multiplier.parameters, Segments: segments, Steps: steps.length };
  const lines = [
    '// Generated: the shape of the multiplier. polynomial_multiplier explains the parameters.',
    'package multiplier_pkg;',
    '',
    '  /* verilator lint_off UNUSEDPARAM */  // a bit-parallel multiplier has no steps',
    ...Object.entries(constants).map(([name, value]) => `  localparam int ${name} = ${value};`),
    '',
    '  // One byte a step, the last step first: segment, load, shift, pattern.',
    "  localparam logic [511:0] Program = 512'({",
    ...steps.map(programLine).reverse(),
    "    8'b000_0_0_000   // step 0: nothing",
    '  });',
    '  /* verilator lint_on UNUSEDPARAM */',
    '',
    'endpackage',
    '',
  ];
  return { 'multiplier_pkg.sv': lines.join('\n') };
}
