/** The one way from a paper's figures to our axes. */
import {
  PAPER_FIGURES,
  SHARED_FIGURES,
  type Core,
  type Figures,
  type ParameterValue,
  type PublishedFigure,
  type PublishedFigures,
  type PublishedResult,
} from '#design';
import { findCurve } from '#math';
import { problemParameter } from './grid';
import { METRIC_IDS, METRICS, type Metric } from './metrics';

export const PUBLISHED_FIGURES = [
  ...SHARED_FIGURES,
  ...Object.keys(PAPER_FIGURES),
] as readonly PublishedFigure[];

export function describeFigure(figure: PublishedFigure): Metric {
  return { ...METRICS, ...PAPER_FIGURES }[figure];
}

/** NaN, which no chart draws, for all that the paper does not count as we do. */
export function inOurUnits(published: PublishedFigures): Figures {
  const figures = Object.fromEntries([
    ...METRIC_IDS.map((id) => [id, NaN]),
    ...SHARED_FIGURES.map((id) => [id, published[id] ?? NaN]),
  ]) as Figures;
  return { ...figures, areaCycles: figures.lut6 * figures.totalCycles };
}

/**
 * What may stand beside our designs: the same units, for the same work.
 * @param figures those of the whole operation, unless given.
 */
export function comparableFigures(
  { printed, derived, unlike = [], negligibleLoading }: PublishedResult,
  figures: PublishedFigures = { ...printed, ...derived?.figures },
): Figures {
  const alike = { ...figures, ...Object.fromEntries(unlike.map((id) => [id, undefined])) };
  return inOurUnits({ ...(negligibleLoading && { totalCycles: alike.cycles }), ...alike });
}

function sizeOf(problem: ParameterValue | undefined): string {
  const curve = findCurve(String(problem));
  return curve ? `${curve.field.kind} ${curve.field.bits}` : String(problem);
}

/** A core's results for this curve or, if it has none, for others over a field of the same size. */
export function resultsOn(
  core: Core,
  results: readonly PublishedResult[],
  problem: ParameterValue,
  op: string,
): PublishedResult[] {
  const { name } = problemParameter(core);
  const alike = results.filter(
    (result) => result.op === op && sizeOf(result.settings[name]) === sizeOf(problem),
  );
  const exact = alike.filter(({ settings }) => findCurve(String(settings[name]))?.name === problem);
  return exact.length > 0 ? exact : alike;
}
