/** Places published results on our axes. Nothing is converted: each keeps its own unit. */
import { findCurve } from '../../math/curves';
import type { Core } from '../descriptor';
import type { ParameterValue } from '../parameters';
import { problemParameter } from './grid';
import type { MetricId, PublishedFigures, PublishedResult } from './published';

/** Undefined where the paper gives nothing that belongs on this axis. */
export function publishedValue(figures: PublishedFigures, metric: MetricId): number | undefined {
  const { area, flipFlops, cycles, clockMhz, timeUs, throughput } = figures;
  const timesArea = (value?: number): number | undefined => area && value && area.value * value;
  const values: Partial<Record<MetricId, number>> = {
    lut6: area?.value,
    lut4: area?.value,
    flipFlops,
    cycles,
    totalCycles: cycles,
    delayNs: clockMhz && 1000 / clockMhz,
    timeUs,
    throughput: throughput ?? (timeUs && 1e6 / timeUs),
    areaTime: timesArea(timeUs),
    areaCycles: timesArea(cycles),
  };
  return values[metric];
}

/** The same hardware doing the whole operation. Printed timings that no longer hold are dropped. */
export function likeForLike(result: PublishedResult): PublishedFigures | undefined {
  const { area, flipFlops, clockMhz } = result.printed;
  return result.likeForLike && { area, flipFlops, clockMhz, ...result.likeForLike };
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
