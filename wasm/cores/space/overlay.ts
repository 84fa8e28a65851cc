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

/** Papers report by field size, so a result appears with every curve of its size. */
function sizeOf(problem: ParameterValue | undefined): string {
  const curve = findCurve(String(problem));
  return curve ? `${curve.field.kind} ${curve.field.bits}` : String(problem);
}

export function reportsOn(
  result: PublishedResult,
  core: Core,
  problem: ParameterValue,
  op: string,
): boolean {
  const reported = result.settings[problemParameter(core).name];
  return result.op === op && sizeOf(reported) === sizeOf(problem);
}
