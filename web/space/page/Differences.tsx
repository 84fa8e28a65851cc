/** Two designs side by side: what differs in their parameters, and what that buys and costs. */
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  freeParameters,
  isRouted,
  matters,
  METRIC_IDS,
  metricAmong,
  originOf,
  titleOf,
  type DesignPoint,
  type Table,
} from '#space';
import { useExportItems } from '#state';
import { Menu, OriginBadge, Spacer } from '#ui';
import tables from '../chart/Table.module.css';
import {
  coreName,
  formatChange,
  formatFigure,
  outsideWords,
  problemWords,
  valueLabel,
} from '../data/wording';
import { tableItems } from '../saving';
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

/** The figures that at least one of the designs has. */
function costsOf(pair: Pair): [title: string, pinned: number, chosen: number][] {
  return METRIC_IDS.flatMap((id) => {
    const [pinned, chosen] = pair.map(({ figures }) => figures[id]);
    return pinned || chosen ? [[titleOf(metricAmong(id, pair)), pinned, chosen]] : [];
  });
}

/** Both designs in full. Nothing in it depends on the inputs, so it tells nothing of a key. */
function savedTable(pair: Pair): Table {
  const [pinned, chosen] = pair.map((point): Record<string, string> => ({
    Field: problemWords(point),
    Operation: point.op,
    ...traitsOf(point),
    Origin: originOf(point, true),
    'Left out': outsideWords(point),
  }));
  const cell = (value: number): number | null =>
    Number.isFinite(value) ? Number(value.toPrecision(8)) : null;
  return {
    columns: ['Figure', 'Pinned', 'Chosen', 'Chosen / pinned'],
    rows: [
      ...Object.keys({ ...pinned, ...chosen }).map((name) => [
        name,
        pinned[name] ?? null,
        chosen[name] ?? null,
        null,
      ]),
      ...costsOf(pair).map(([title, from, to]) => [title, ...[from, to, to / from].map(cell)]),
    ],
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
  const costs = costsOf(pair).map(([title, pinned, chosen]) => [
    title,
    formatFigure(pinned),
    formatFigure(chosen),
    formatChange(chosen, pinned),
  ]);
  const files = tableItems('Comparison', async (format, { captionOf, commandsFor, saveTable }) => {
    const { columns, rows } = savedTable(pair);
    const comments = await commandsFor(pair);
    const last = format === 'CSV' ? [['Command', ...comments, null]] : [];
    const caption = captionOf(pair, true);
    saveTable(
      format,
      { columns, rows: [...rows, ...last] },
      { title: 'Comparison', caption, comments },
    );
  });
  useExportItems(files.map((file) => ({ ...file, hint: 'Parameters and costs of both designs' })));
  return (
    <>
      <div className={styles.row}>
        <h2>Differences</h2>
        <Spacer />
        <Menu icon={Download} iconOnly label="Save the comparison" items={files} />
      </div>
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
        {isRouted(pair[0]) && <OriginBadge origin="routed" />}
      </div>
      <Rows
        label="Differences in cost"
        head={['Figure', 'Pinned', 'Chosen', 'Change']}
        rows={costs}
      />
      <p className={styles.note}>
        Cycles come from the schedule, as a mean where they depend on the inputs. The clock period
        is {isRouted(pair[0]) ? 'routed' : 'estimated'} for both.
      </p>
      {pair.map((point, index) => (
        <p key={index} className={styles.note}>
          The {index === 0 ? 'pinned' : 'chosen'} design’s figures leave out {outsideWords(point)}.
        </p>
      ))}
    </>
  );
}
