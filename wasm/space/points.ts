/** One design doing one operation, with all that a chart or a table says about it. */
import { memoise } from '#base';
import {
  costFor,
  estimateOf,
  fixedCycles,
  outsideOf,
  parameterNames,
  periodOf,
  whyNoEstimate,
  type Core,
  type Cost,
  type CycleCounts,
  type DesignSynthesis,
  type Figures,
  type Operation,
  type Parameters,
  type Routing,
} from '#design';
import type { Sources } from '#sim';
import { estimatePeriod } from './clock';
import { figuresOf } from './metrics';

export interface DesignPoint {
  /** Equal for equal cores and parameters, whatever the operation. */
  readonly key: string;
  readonly core: Core;
  readonly parameters: Parameters;
  readonly op: string;
  readonly timing: Operation['timing'];
  readonly batch: number;
  readonly counts: CycleCounts;
  /** What must hold of the inputs, if other designs need no such thing. */
  readonly assumes?: string;
  readonly outside: readonly string[];
  /** With a reason, all figures are NaN until the design has been synthesised. */
  readonly whyNoEstimate: string | null;
  /** That of the cost. The clock period is estimated from the cost, unless there is a routing. */
  readonly origin: 'estimated' | 'synthesised';
  readonly cost: Cost;
  /** The release that synthesised it. */
  readonly yosys?: string;
  readonly routing?: Routing;
  readonly figures: Figures;
}

const NO_CYCLES = fixedCycles(NaN, NaN);
const NO_COST: Cost = {
  lut4: NaN,
  lut6: NaN,
  flipFlops: NaN,
  memoryBits: NaN,
  dsp: NaN,
  blockRams: NaN,
  delayNs: NaN,
  multiplier: null,
  blocks: [],
};

export function designKey(core: Core, parameters: Parameters): string {
  const values = parameterNames(core.parameters).map((name) => parameters[name]);
  return `${core.id}:${values.join(',')}`;
}

/**
 * Null if the design does not have the operation.
 * @param op the design's first operation, unless given.
 */
export function estimatePoint(
  core: Core,
  parameters: Parameters,
  op: string | undefined,
  sources: Sources,
): DesignPoint | null {
  const design = core.design(parameters, sources);
  const operation = design.operations.find(({ id }) => op === undefined || id === op);
  if (!operation) return null;
  const model = design.costModel?.(operation.id);
  const estimate = estimateOf({ core, design, sources }, operation, model);
  const { cost, counts } = estimate ?? { cost: NO_COST, counts: NO_CYCLES };
  const batch = operation.batch ?? 1;
  return {
    key: designKey(core, parameters),
    core,
    parameters,
    op: operation.id,
    timing: operation.timing,
    batch,
    counts,
    assumes: model?.assumes,
    outside: outsideOf(model),
    whyNoEstimate: whyNoEstimate(core, sources),
    origin: 'estimated',
    cost,
    figures: figuresOf(cost, counts, batch, estimatePeriod(core, cost)),
  };
}

export function withSynthesis(
  point: DesignPoint,
  synthesis: DesignSynthesis | undefined,
): DesignPoint {
  if (!synthesis) return point;
  const cost = costFor(synthesis, point.op);
  const counts = synthesis.simulatedCycles?.[point.op] ?? point.counts;
  const figures = figuresOf(cost, counts, point.batch, estimatePeriod(point.core, cost));
  return { ...point, origin: 'synthesised', yosys: cost.yosys, cost, counts, figures };
}

/** After `withSynthesis`. A design that does not fit keeps its estimate, as for a larger part. */
export function withRouting(point: DesignPoint, routing: Routing | undefined): DesignPoint {
  if (!routing?.fits) return routing ? { ...point, routing } : point;
  const { cost, counts, batch } = point;
  return { ...point, routing, figures: figuresOf(cost, counts, batch, periodOf(routing)) };
}

export const isRouted = ({ routing }: DesignPoint): boolean => routing?.fits ?? false;

/**
 * "Routed clock" is for a design whose area is still an estimate.
 * @param clocked the figures in question depend on the clock period.
 */
export function originOf(point: DesignPoint, clocked: boolean): string {
  if (!clocked || !isRouted(point)) return point.origin;
  return point.origin === 'synthesised' ? 'routed' : 'routed clock';
}

export type Estimator = (core: Core, parameters: Parameters, op?: string) => DesignPoint | null;

const REMEMBERED_POINTS = 30_000;

/** `estimatePoint` with a bounded memory, so that dragging a control back costs nothing. */
export function createEstimator(sources: Sources): Estimator {
  return memoise(
    (core: Core, parameters: Parameters, op?: string) =>
      estimatePoint(core, parameters, op, sources),
    ([core, parameters, op]) => `${designKey(core, parameters)}:${op}`,
    REMEMBERED_POINTS,
  );
}
