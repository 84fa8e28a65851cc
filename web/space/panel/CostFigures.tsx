import type { ReactNode } from 'react';
import { LUTS_PER_BLOCK, NEXTPNR_VERSION, usesBlocks, type SynthesisedCost } from '#design';
import { isRouted, type DesignPoint } from '#space';
import { formatCount, OriginBadge } from '#ui';
import {
  BLOCKS_AS_LUTS,
  formatCycles,
  formatFigure,
  outsideWords,
  timingWords,
} from '../data/wording';
import { Details, type DetailRows } from './Details';
import styles from './Panel.module.css';

interface CostFiguresProps {
  readonly estimate: DesignPoint;
  /** The same design with what Yosys has said, if anything. */
  readonly best: DesignPoint;
  readonly waiting: boolean;
}

const ROWS = [
  ['lut6', 'Area in LUTs', ''],
  ['dsp', 'DSP blocks', ''],
  ['blockRams', 'Block RAMs', ''],
  ['flipFlops', 'Flip-flops', ''],
  ['delayNs', 'Logic delay', ' ns'],
] as const;

const withUnit = (value: number, unit: string): string =>
  Number.isNaN(value) ? '–' : formatFigure(value) + unit;

/** The estimate stays beside the synthesis, so that a reader sees how far to trust the others. */
export function CostFigures({ estimate, best, waiting }: CostFiguresProps): ReactNode {
  const synthesised = best.origin === 'synthesised';
  const isEstimated = !estimate.whyNoEstimate;
  const rows = ROWS.filter(([name]) => !(name in LUTS_PER_BLOCK) || best.cost[name] > 0);
  return (
    <table className={styles.figures} aria-label="Cost" aria-busy={waiting}>
      <thead>
        <tr>
          <td />
          {isEstimated && (
            <th scope="col">
              <OriginBadge origin="estimated" />
            </th>
          )}
          <th scope="col">
            <OriginBadge origin="synthesised" />
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([metric, label, unit]) => (
          <tr key={metric}>
            <th scope="row">{metric === 'lut6' && usesBlocks(best.cost) ? 'LUTs' : label}</th>
            {isEstimated && (
              <td data-best={!synthesised}>{withUnit(estimate.cost[metric], unit)}</td>
            )}
            <td data-best={synthesised}>
              {synthesised ? withUnit(best.cost[metric], unit) : waiting ? 'running…' : '–'}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

interface CostDetailsProps {
  readonly point: DesignPoint;
  readonly cost: SynthesisedCost | undefined;
}

export function CostDetails({ point, cost }: CostDetailsProps): ReactNode {
  const { origin, cost: best, counts } = point;
  const edited = point.whyNoEstimate !== null;
  const gates = best.multiplier;
  const details: DetailRows = {
    'Total cycles':
      counts.totalCycles.mean > 0 &&
      `${formatCycles(counts.totalCycles)}, ${edited ? 'simulated on random inputs' : 'from the schedule'}`,
    Timing: !edited && timingWords(point),
    Assumes: point.assumes,
    'Area as charted':
      usesBlocks(best) && `${formatCount(point.figures.lut6)} LUTs. ${BLOCKS_AS_LUTS}`,
    '4-input LUTs': best.lut4 >= 0 && `${formatCount(best.lut4)}, ${origin}`,
    Memory: best.memoryBits > 0 && `${formatCount(best.memoryBits)} bits, ${origin}`,
    Multiplier: gates && `${formatCount(gates.and)} AND, ${formatCount(gates.xor)} XOR, ${origin}`,
    '2-input gates': cost && `${formatCount(cost.gates)}, synthesised`,
    'Under-used LUTs':
      cost &&
      `${percent(cost.underused.lut6)} of 6-input, ${percent(cost.underused.lut4)} of 4-input`,
    'Deepest logic': cost && `${cost.criticalPath.from} → ${cost.criticalPath.to}`,
    'Synthesised by': cost && `Yosys ${cost.yosys}`,
    'Routed by': isRouted(point) && `nextpnr ${NEXTPNR_VERSION}, with the bus wrapper`,
    'Left out': outsideWords(point),
  };
  return <Details rows={details} />;
}
