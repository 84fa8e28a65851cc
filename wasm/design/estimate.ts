import type { Sources } from '../sim/types';
import { type Cost, estimateCost } from './cost-model';
import { type CycleCounts, type Operation } from './operation';
import { type Core, type Design } from './descriptor';
import { whyNoEstimate } from './edited-rtl';

export interface Estimate {
  readonly cost: Cost;
  readonly counts: CycleCounts;
}

/** Null where the figures must be synthesised and simulated. */
export function estimateOf(
  { core, design, sources }: { core: Core; design: Design; sources: Sources },
  operation: Operation,
  model = design.costModel?.(operation.id),
): Estimate | null {
  if (!core.constants || !model || !operation.predictCycles || whyNoEstimate(core, sources))
    return null;
  return { cost: estimateCost(model, core.constants), counts: operation.predictCycles() };
}
