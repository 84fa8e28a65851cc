/** Recognises a secret that has come back through the clipboard, whole or in part, in any radix. */
import { InputError } from '#base';
import { parseNumber } from '#input';

/** Runs of about 32 bits: too long to meet by chance, and too short to give a key away. */
const RUNS = [
  { radix: 16, digits: 8 },
  { radix: 10, digits: 10 },
  { radix: 2, digits: 32 },
];

const known = new Set<string>();

function runsIn(text: string, digits: number): string[] {
  return Array.from({ length: text.length - digits + 1 }, (_, at) => text.slice(at, at + digits));
}

function runsOfValues(list: string): string[] {
  return list.split(',').flatMap((text) => {
    try {
      const value = parseNumber(text, '');
      return RUNS.flatMap(({ radix, digits }) => runsIn(value.toString(radix), digits));
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

/** Also as it is spelt, since decimal digits may be pasted where hex is read, or into a comment. */
function allRuns(text: string): string[] {
  const spelt = text.toLowerCase().replace(/0x|[^\da-f]/g, '');
  return [...runsOfValues(text), ...RUNS.flatMap(({ digits }) => runsIn(spelt, digits))];
}

export function learnFragments(text: string): void {
  for (const run of runsOfValues(text)) known.add(run);
}

export function forgetFragments(text: string): void {
  for (const run of allRuns(text)) known.delete(run);
}

export function holdsFragment(text: string): boolean {
  return known.size > 0 && allRuns(text).some((run) => known.has(run));
}
