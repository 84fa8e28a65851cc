import type { Sources } from '#sim';
import { estimateCost, type Cost } from './cost-model';
import type { Core, Design } from './descriptor';
import { whyNoEstimate } from './edited-rtl';
import type { CycleCounts, Operation } from './operation';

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
