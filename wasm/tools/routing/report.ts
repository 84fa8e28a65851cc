/** What nextpnr's `--report` holds. */
import type { Resources } from '#design';

export interface PathStep {
  readonly type: 'clk-to-q' | 'source' | 'logic' | 'routing' | 'setup' | 'clk-skew';
  readonly delay: number;
  readonly net?: string;
  readonly to: { readonly cell: string; readonly port: string };
}

export interface Report {
  readonly utilization: Readonly<Record<string, { readonly used: number } | undefined>>;
  /** By clock. */
  readonly fmax: Readonly<Record<string, { readonly achieved: number }>>;
  /** One for each pair of events, such as "posedge clk" or "<async>" for a pin. */
  readonly critical_paths: readonly {
    readonly from: string;
    readonly to: string;
    readonly path: readonly PathStep[];
  }[];
}

/** LUTs include those that serve as RAM or in a carry chain. */
export function usedResources({ utilization }: Report): Resources {
  const used = (cell: string): number => utilization[cell]?.used ?? 0;
  return {
    luts: used('TRELLIS_COMB'),
    flipFlops: used('TRELLIS_FF'),
    dsp: used('MULT18X18D'),
    blockRams: used('DP16KD'),
  };
}
