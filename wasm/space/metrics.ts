/** The figures by which designs are compared, and how each follows from cost and cycles. */
import {
  areaOf,
  usesBlocks,
  type Cost,
  type CycleCounts,
  type Figures,
  type MetricId,
} from '#design';

export interface Metric {
  readonly label: string;
  readonly unit: string;
  /** For a heading, where the label alone does not tell this figure from another. */
  readonly name?: string;
  readonly higherIsBetter?: boolean;
  /** The figure comes from the schedule, so synthesis does not change it. */
  readonly scheduled?: boolean;
  /** The figure depends on the clock period, so routing changes it. */
  readonly clocked?: boolean;
}

export const METRICS: Readonly<Record<MetricId, Metric>> = {
  lut6: { label: 'Area', unit: '6-input LUTs', name: '6-input LUTs' },
  lut4: { label: 'Area', unit: '4-input LUTs', name: '4-input LUTs' },
  flipFlops: { label: 'Registers', unit: 'flip-flops', name: 'Flip-flops' },
  memoryBits: { label: 'Memory', unit: 'bits' },
  dsp: { label: 'DSP blocks', unit: '' },
  blockRams: { label: 'Block RAMs', unit: '18 kbit' },
  multiplierGates: { label: 'Multiplier', unit: '2-input gates', name: 'Multiplier gates' },
  cycles: { label: 'Computation', unit: 'cycles', name: 'Cycles', scheduled: true },
  totalCycles: { label: 'Latency', unit: 'total cycles', name: 'Total cycles', scheduled: true },
  delayNs: { label: 'Logic delay', unit: 'ns' },
  periodNs: { label: 'Clock period', unit: 'ns', clocked: true },
  timeUs: { label: 'Time', unit: 'µs', clocked: true },
  throughput: { label: 'Throughput', unit: 'operations/s', higherIsBetter: true, clocked: true },
  areaTime: { label: 'Area × time', unit: 'LUT·µs', clocked: true },
  areaCycles: { label: 'Area × cycles', unit: 'LUT·cycles' },
};

const AREA_WITH_BLOCKS: Metric = { label: 'Area', unit: 'LUTs, with blocks as LUTs' };

/** The figure `lut6` counts DSP blocks and block RAM too, and says so where there are any. */
export function metricAmong(id: MetricId, designs: readonly { readonly cost: Cost }[]): Metric {
  return id === 'lut6' && designs.some(({ cost }) => usesBlocks(cost))
    ? AREA_WITH_BLOCKS
    : METRICS[id];
}

export const METRIC_IDS = Object.keys(METRICS) as readonly MetricId[];

export function titleOf({ label, unit }: Pick<Metric, 'label' | 'unit'>): string {
  return unit ? `${label} (${unit})` : label;
}

export function nameOf({ name, label }: Metric): string {
  return name ?? label;
}

/** "Time against 6-input LUTs" */
export function headingOf(up: Metric, across: Metric): string {
  return `${nameOf(up)} against ${nameOf(across).replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`;
}

/** A figure that a design does not have is NaN, and charts leave the design out. */
export function figuresOf(
  cost: Cost,
  counts: CycleCounts,
  batch: number,
  periodNs: number,
): Figures {
  const totalCycles = counts.totalCycles.mean;
  const timeUs = (totalCycles * periodNs) / 1000;
  const area = areaOf(cost);
  return {
    lut6: area,
    lut4: cost.lut4,
    flipFlops: cost.flipFlops,
    memoryBits: cost.memoryBits,
    dsp: cost.dsp,
    blockRams: cost.blockRams,
    multiplierGates: cost.multiplier ? cost.multiplier.and + cost.multiplier.xor : NaN,
    cycles: counts.cycles.mean,
    totalCycles,
    delayNs: cost.delayNs,
    periodNs,
    timeUs,
    throughput: (batch * 1e9) / ((counts.batchCycles ?? totalCycles) * periodNs),
    areaTime: area * timeUs,
    areaCycles: area * totalCycles,
  };
}
