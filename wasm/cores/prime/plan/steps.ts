/** The cycles of one of Montgomery's products, in order. prime_multiplier.sv explains the passes. */
import { memoise } from '#base';

export const PASSES = ['PassProduct', 'PassQuotient', 'PassSum'] as const;
export type Pass = (typeof PASSES)[number];

export interface Step {
  readonly pass: Pass;
  readonly column: number;
  /** Missing in a last column, which has only its carry. */
  readonly factors?: readonly [i: number, j: number];
  readonly opens: boolean;
  readonly closes: boolean;
}

/** Besides the stages: a cycle to add a column's last product, and one to store its word. */
const STORING_CYCLES = 2;

function stepsOfColumn(pass: Pass, column: number, segments: number): Step[] {
  const pairs = Array.from({ length: segments }, (_, i) => [i, column - i] as const).filter(
    ([, j]) => j >= 0 && j < segments,
  );
  if (pairs.length === 0) return [{ pass, column, opens: true, closes: true }];
  return pairs.map((factors, index) => {
    return { pass, column, factors, opens: index === 0, closes: index === pairs.length - 1 };
  });
}

/** The words of earlier passes that a step reads. */
function needsOf({ pass, column, factors, opens }: Step): string[] {
  const before = PASSES[PASSES.indexOf(pass) - 1];
  return [
    ...(before && factors ? [before + factors[0]] : []),
    ...(pass === 'PassSum' && opens ? [PASSES[0] + column] : []),
  ];
}

/** Null is a pause, in which a word that the next step needs is still in the pipeline. */
export const stepsOf = memoise((segments: number, stages: number): (Step | null)[] => {
  const steps: (Step | null)[] = [];
  const storedAt = new Map<string, number>();
  for (const pass of PASSES) {
    const columns = pass === 'PassQuotient' ? segments : 2 * segments;
    for (let column = 0; column < columns; column++) {
      for (const step of stepsOfColumn(pass, column, segments)) {
        const earliest = Math.max(...needsOf(step).map((word) => storedAt.get(word)!));
        while (steps.length < earliest) steps.push(null);
        if (step.closes) storedAt.set(pass + column, steps.length + stages + STORING_CYCLES);
        steps.push(step);
      }
    }
  }
  return steps;
});
