import { useMemo, type ReactNode } from 'react';
import { blockLabels, type Design } from '#design';
import type { DesignPoint } from '#space';
import { pointsAt, useHighlight, useLinkState } from '#state';
import { formatCount, OriginBadge, Segmented, Spacer } from '#ui';
import styles from './Panel.module.css';

const FIGURES = [
  { id: 'lut6', label: 'LUTs' },
  { id: 'flipFlops', label: 'Flip-flops' },
] as const;

/** A table whose rows are bars. */
export function AreaByBlock({ point, design }: { point: DesignPoint; design: Design }): ReactNode {
  const [chosen, choose] = useLinkState('blocks');
  const figure = chosen === 'flipFlops' ? chosen : 'lut6';
  const model = useMemo(() => design.costModel?.(point.op), [design, point.op]);
  const lit = useHighlight(({ highlight }) => highlight.ids);
  if (point.cost.blocks.length === 0) return null;
  const total = Math.max(1, point.cost[figure]);
  return (
    <section aria-label="Area by block">
      <div className={styles.heading}>
        <h2>By block</h2>
        <OriginBadge origin={point.origin} />
        <Spacer />
        <Segmented
          label="Figure by block"
          options={FIGURES}
          value={figure}
          onChange={(id) => choose(id === 'lut6' ? undefined : id)}
        />
      </div>
      <table className={styles.blocks}>
        <tbody>
          {blockLabels(model, point.cost).map(({ id, label, kind }) => {
            const value = point.cost.blocks.find((block) => block.id === id)?.[figure] ?? 0;
            const share = (100 * value) / total;
            return (
              <tr
                key={id}
                data-unit={kind}
                data-lit={lit?.includes(id) || lit?.includes(kind)}
                {...pointsAt({ ids: [id, kind] })}
              >
                <th scope="row">{label}</th>
                <td>
                  <span
                    className={styles.bar}
                    style={{ width: `${share}%` }}
                    data-origin={point.origin}
                  />
                </td>
                <td>{formatCount(value)}</td>
                <td>{share.toFixed(0)}%</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
