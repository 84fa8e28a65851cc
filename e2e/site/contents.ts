import { readLessons } from '#serve';
import { ADDER_LAB, QUIZ } from '#testing';

const FULL = process.env.CURVESCOPE_FULL === '1';

/** Making the browser's tools takes ten processor-minutes, which `npm test` does not have. */
export const WITH_TOOLS = FULL || process.env.CURVESCOPE_BROWSER_TOOLS === '1';

/** Every lesson needs several syntheses, so `npm test` ships a sample. */
const SAMPLED_LESSONS = [/^binary-fields/, /^montgomery-ladder/, /^glossary/];

export function shippedLessons() {
  const lessons = Object.entries(readLessons());
  const sample = lessons.filter(
    ([slug]) => FULL || SAMPLED_LESSONS.some((name) => name.test(slug)),
  );
  return { ...Object.fromEntries(sample), quiz: QUIZ, ...(WITH_TOOLS && { adder: ADDER_LAB }) };
}

/** The sample has only the default preset of each core. */
export function shippedCores(cores) {
  return FULL ? cores : cores.map((core) => ({ ...core, presets: core.presets.slice(0, 1) }));
}
