/** Two designs side by side: what differs in their parameters, and what that buys and costs. */
import type { ReactNode } from 'react';
import { freeParameters, matters } from '../../../../wasm/cores/space/grid';
import { METRIC_IDS, METRICS, titleOf } from '../../../../wasm/cores/space/metrics';
import type { DesignPoint } from '../../../../wasm/cores/space/points';
import { OriginBadge } from '../../../ui';
import tables from '../chart/Table.module.css';
import { coreName, formatChange, formatFigure, outsideWords, valueLabel } from '../data/wording';
import styles from './Page.module.css';

type Pair = readonly [pinned: DesignPoint, chosen: DesignPoint];

function traitsOf({ core, parameters, timing }: DesignPoint): Record<string, string> {
  const specs = freeParameters(core).filter((spec) => matters(spec, parameters));
  return {
    Core: coreName(core),
    ...Object.fromEntries(
      specs.map((spec) => [spec.label, valueLabel(spec, parameters[spec.name])]),
    ),
    Timing: timing === 'constant' ? 'constant' : 'varies',
  };
}

function Rows({
  label,
  head,
  rows,
}: {
  label: string;
  head: string[];
  rows: string[][];
}): ReactNode {
  return (
    <table className={`${tables.table} ${styles.differences}`} aria-label={label}>
      <thead>
        <tr>
          {head.map((text, column) => (
            <th key={text} scope="col" data-numeric={column > 0}>
              {text}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((text, column) => (
              <td key={column} data-numeric>
                {text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param pair both of one origin. */
export function Differences({ pair }: { pair: Pair }): ReactNode {
  const [ofPinned, ofChosen] = pair.map(traitsOf);
  const traits = Object.keys({ ...ofPinned, ...ofChosen })
    .filter((name) => ofPinned[name] !== ofChosen[name])
    .map((name) => [name, ofPinned[name] ?? '–', ofChosen[name] ?? '–']);
  const costs = METRIC_IDS.flatMap((id) => {
    const [pinned, chosen] = pair.map(({ figures }) => figures[id]);
    if (!pinned && !chosen) return [];
    return [
      [
        titleOf(METRICS[id]),
        formatFigure(pinned),
        formatFigure(chosen),
        formatChange(chosen, pinned),
      ],
    ];
  });
  return (
    <>
      <h2>Differences</h2>
      {traits.length === 0 ? (
        <p className={styles.note}>The two designs are the same. Change one of them.</p>
      ) : (
        <Rows
          label="Differences in parameters"
          head={['Parameter', 'Pinned', 'Chosen']}
          rows={traits}
        />
      )}
      <div className={styles.row}>
        <h2>Costs</h2>
        <OriginBadge origin={pair[0].origin} />
      </div>
      <Rows
        label="Differences in cost"
        head={['Figure', 'Pinned', 'Chosen', 'Change']}
        rows={costs}
      />
      <p className={styles.note}>
        Cycles come from the schedule, as a mean where they depend on the inputs.{' '}
      </p>
      {pair.map((point, index) => (
        <p key={index} className={styles.note}>
          The {index === 0 ? 'pinned' : 'chosen'} design’s figures leave out {outsideWords(point)}.
        </p>
      ))}
    </>
  );
}
