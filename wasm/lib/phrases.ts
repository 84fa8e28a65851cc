/** Phrases that the narrations of several cores use. */

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** `A_{2} ⊕ A_{3}`; a long unbroken run is shortened to its ends. */
export function segmentSum(operand: string, segments: readonly number[]): string {
  const terms = segments.map((segment) => `${operand}_{${segment}}`);
  const unbroken = segments[segments.length - 1] - segments[0] === segments.length - 1;
  return (unbroken && terms.length > 3 ? [terms[0], '…', terms.at(-1)] : terms).join(' ⊕ ');
}

export function segmentProduct(segments: readonly number[]): string {
  const [a, b] = [segmentSum('A', segments), segmentSum('B', segments)];
  return segments.length === 1 ? `${a}·${b}` : `(${a})(${b})`;
}
