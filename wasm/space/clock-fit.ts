/** Fits the estimate of the clock period to routed designs. */
import type { Core, Cost, Terms } from '#design';
import { clockFamily, estimatePeriod, periodTerms, type ClockConstants } from './clock';
import { solve } from './fit';

export interface RoutedSample {
  readonly core: Core;
  readonly estimated: Cost;
  readonly periodNs: number;
}

const GROWTHS = Array.from({ length: 31 }, (_, index) => index / 100);

function fitWith(samples: readonly RoutedSample[], growth: number): ClockConstants {
  const fit = (some: readonly RoutedSample[]): Terms =>
    solve(
      some.map(({ estimated, periodNs }) => ({
        terms: periodTerms(estimated, growth),
        target: periodNs,
        scale: periodNs,
      })),
    );
  const families = [...new Set(samples.map(({ core }) => clockFamily(core)))]
    .filter(Boolean)
    .sort();
  const cores = families.map((id) => [
    id,
    fit(samples.filter(({ core }) => clockFamily(core) === id)),
  ]);
  return { growth, common: fit(samples), cores: Object.fromEntries(cores) };
}

export function fitClock(samples: readonly RoutedSample[]): ClockConstants {
  const errorOf = (constants: ClockConstants): number =>
    samples.reduce(
      (total, { core, estimated, periodNs }) =>
        total + (estimatePeriod(core, estimated, constants) / periodNs - 1) ** 2,
      0,
    );
  return GROWTHS.map((growth) => fitWith(samples, growth)).reduce((a, b) =>
    errorOf(b) < errorOf(a) ? b : a,
  );
}
