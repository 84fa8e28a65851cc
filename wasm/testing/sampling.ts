import { isDeepStrictEqual } from 'node:util';
import { it } from 'vitest';

/** Set by `npm run test:full`: tests then cover their whole matrix instead of a sample. */
export const FULL = process.env.CURVESCOPE_FULL === '1';

/** As `it.each`. Outside the full run, the cases that are not in the sample show as skipped. */
export function eachOf(all: readonly unknown[], sample: readonly unknown[], runner = it) {
  const rest = all.filter((each) => !sample.some((other) => isDeepStrictEqual(each, other)));
  return (...test) => {
    runner.each(sample)(...test);
    runner.skipIf(!FULL).each(rest)(...test);
  };
}
