/** The clock period after routing, estimated from a design's logic delay and size. */
import { baseOf, weigh, type Core, type Cost, type Terms } from '#design';
import constants from './clock-constants.json' with { type: 'json' };

/** `npm run route` fits these. */
export interface ClockConstants {
  /** Wires lengthen as this power of the area. */
  readonly growth: number;
  readonly common: Terms;
  readonly cores: Readonly<Record<string, Terms | undefined>>;
}

const TYPICAL_LUTS = 5000;
/** The bus wrapper is about this large, however small the core. */
const WRAPPER_LUTS = 300;

/** First guesses in nanoseconds: what every path pays, and what grows with its logic. */
export function periodTerms({ delayNs, lut6 }: Cost, growth: number): Terms {
  const spread = ((lut6 + WRAPPER_LUTS) / TYPICAL_LUTS) ** growth;
  return { fixed: 2.5 * spread, logic: 1.8 * delayNs * spread };
}

/** Bare units are compared with people's own modules, and so share the constants of those. */
export const clockFamily = (core: Core): string => (core.isBare ? '' : baseOf(core));

/** @param cost estimated or synthesised. */
export function estimatePeriod(
  core: Core,
  cost: Cost,
  { growth, common, cores }: ClockConstants = constants,
): number {
  return weigh(periodTerms(cost, growth), cores[clockFamily(core)] ?? common);
}
