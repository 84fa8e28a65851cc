import { describe, expect, it } from 'vitest';
import { usefulDigits } from './parameters';
import literature from './published';
import {
  kpCycles,
  kpProducts,
  multiplierAlms,
  multiplierCounts,
  precomputationProducts,
  processorAlms,
  productCycles,
  type PaperDesign,
} from './published/formulas';

const design = (changes: Partial<PaperDesign>): PaperDesign => ({
  koblitz: false,
  processors: 1,
  multipliers: 1,
  digit: 11,
  shared: true,
  ...changes,
});
const least = <T>(items: T[], measure: (item: T) => number) =>
  items.toSorted((a, b) => measure(a) - measure(b))[0];

describe('the formulas of Järvinen and Skyttä', () => {
  it('reproduce the cycles, and with the clock the throughput, of all 94 rows', () => {
    expect(literature.results).toHaveLength(94);
    for (const { label, settings, printed } of literature.results) {
      const shared = settings.split !== 'none';
      const row = design({ ...settings, koblitz: settings.curve === 'K-163', shared });
      expect(kpCycles(row), label).toBe(printed.cycles);
      const throughput = ((shared ? 1 : row.processors) * printed.clockMhz! * 1e6) / kpCycles(row);
      expect(throughput / printed.routedThroughput!, label).toBeCloseTo(1, 3);
    }
  });

  it('have the paper’s feasible digits, of which 15 is best for a multiplier', () => {
    const digits = usefulDigits(163);
    expect(digits.slice(13)).toEqual([14, 15, 17, 19, 21, 24, 28, 33, 41, 55, 82, 163]);
    expect(least(digits, (digit) => productCycles(digit) * multiplierAlms(digit))).toBe(15);
  });

  it.each([true, false])(
    'make one multiplier of digit 11 the best processor (Koblitz: %s)',
    (koblitz) => {
      const designs = multiplierCounts(koblitz).flatMap((multipliers) =>
        usefulDigits(163).map((digit) => design({ koblitz, multipliers, digit })),
      );
      const best = least(designs, (each) => kpCycles(each) * processorAlms(each));
      expect([best.multipliers, best.digit, processorAlms(best)]).toEqual([1, 11, 3084]);
    },
  );

  it('reproduce Tables V and VI', () => {
    const processors = [2, 3, 4, 5, 6];
    const table = (koblitz: boolean) => [
      ...multiplierCounts(koblitz).map((multipliers) =>
        kpProducts(design({ koblitz, multipliers })),
      ),
      ...processors.map((count) => kpProducts(design({ koblitz, processors: count }))),
    ];
    expect(table(true)).toEqual([438, 277, 223, 238, 177, 137, 124, 116]);
    expect(table(false)).toEqual([991, 501, 337, 516, 365, 281, 244, 214]);
    expect(processors.map(precomputationProducts)).toEqual([421, 561, 626, 671, 711]);
  });
});
