import { isKeyStep, type Phase } from '#sim';

export interface KeyStep extends Phase {
  readonly bit: 0 | 1;
}

/** The phases named "Key bit 17", each with that bit of the scalar. Several scalars give none. */
export function keySteps(phases: readonly Phase[], scalars: readonly bigint[]): KeyStep[] {
  if (scalars.length !== 1) return [];
  return phases.filter(isKeyStep).flatMap((phase) => {
    const index = /^Key bit (\d+)$/.exec(phase.label)?.[1];
    return index ? { ...phase, bit: (scalars[0] >> BigInt(index)) & 1n ? 1 : 0 } : [];
  });
}

/** Says whether the length of a step gives its bit away; null unless both values occur. */
export function describeTiming(steps: readonly KeyStep[]): string | null {
  // The first and the last step also fill and drain the pipeline.
  const inner = steps.slice(1, -1);
  const lengthsOf = (bit: number): number[] =>
    inner.filter((step) => step.bit === bit).map(({ start, end }) => end - start);
  const [zeros, ones] = [lengthsOf(0), lengthsOf(1)];
  if (zeros.length === 0 || ones.length === 0) return null;
  if (new Set([...zeros, ...ones]).size === 1) {
    return `A step takes ${ones[0]} cycles, whatever its key bit.`;
  }
  const mean = (lengths: number[]): string =>
    (lengths.reduce((sum, length) => sum + length) / lengths.length).toLocaleString('en', {
      maximumFractionDigits: 1,
    });
  return `On average a step takes ${mean(ones)} cycles for a key bit 1, and ${mean(zeros)} for a 0.`;
}

/** The steps that each deal with one bit, of the key or of a blinded form of it. */
export function stepsOfBits(phases: readonly Phase[]): (Phase & { index: number })[] {
  return phases.filter(isKeyStep).flatMap((phase) => {
    const index = /^\w+ bit (\d+)$/.exec(phase.label)?.[1];
    return index ? { ...phase, index: Number(index) } : [];
  });
}
