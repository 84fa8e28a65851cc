import { area, curveStepAfter, max, range, scaleLinear, type ScaleLinear } from 'd3';
import type { ReactNode } from 'react';
import { asButton, Label, Legend, Picture } from '#draw';
import type { ViewProps } from '#state';
import { OriginBadge, Placeholder, Spacer, type Size } from '#ui';
import { scanPointTraces, type PointTrace } from './point-traces';
import styles from './Rsd.module.css';
import { usePageScan } from './scan';

/** A page holds about six point operations, and the margin one more on each side. */
const PAGING = { page: 2560, margin: 768 };
const HEADER = 30;
const NAMES_WIDTH = 36;
const UNITS = { Product: 'multiplier', Sum: 'adder', Division: 'divider' };

const COLUMNS: readonly { heading: [string, string]; text(trace: PointTrace): string }[] = [
  { heading: ['', 'Cycles'], text: ({ flips }) => `${flips.length}` },
  { heading: ['Pause', 'after'], text: ({ pause }) => `${pause ?? '–'}` },
  {
    heading: ['Key', 'bit'],
    text: ({ mnemonic, keyBit }) => (mnemonic.endsWith('D') ? `${keyBit}` : ''),
  },
];
const COLUMN_WIDTH = 42;

interface RowProps {
  readonly trace: PointTrace;
  readonly x: ScaleLinear<number, number>;
  readonly y: ScaleLinear<number, number>;
}

function TraceShape({ trace: { flips, steps }, x, y }: RowProps): ReactNode {
  const shape = area<number>(x, y(0), (cycle) => y(flips[cycle] ?? 0)).curve(curveStepAfter);
  return steps.map(({ unit, from, to }) => (
    <path
      key={from}
      className={styles.trace}
      data-unit={unit}
      d={shape(range(from, to + 2)) ?? ''}
    />
  ));
}

function Traces({
  traces,
  view: { cycle, seek },
  width,
  height,
}: Size & { traces: readonly PointTrace[]; view: ViewProps }): ReactNode {
  const pitch = Math.max(26, Math.min(60, (height - HEADER) / traces.length));
  const right = width - COLUMNS.length * COLUMN_WIDTH;
  const most = max(traces, ({ flips }) => max(flips)) ?? 1;
  const x = scaleLinear([0, max(traces, ({ flips }) => flips.length) ?? 1], [NAMES_WIDTH, right]);
  const y = scaleLinear([0, most], [pitch - 3, 3]);
  const columnX = (column: number): number => right + (column + 1) * COLUMN_WIDTH - 4;
  return (
    <svg width={width} height={HEADER + pitch * traces.length}>
      <Label
        x={NAMES_WIDTH}
        y={8}
        text={[
          `Register bit flips in each cycle, from 0 to ${most}: a model of power`,
          'Bit flips, a model of power',
        ]}
        room={right - NAMES_WIDTH}
        muted
      />
      {x.ticks((right - NAMES_WIDTH) / 90).map((tick) => (
        <Label
          key={tick}
          x={x(tick)}
          y={22}
          text={`${tick}`}
          anchor={tick ? 'middle' : 'start'}
          muted
        />
      ))}
      {COLUMNS.map(({ heading }, column) =>
        heading.map((text, line) => (
          <Label key={text} x={columnX(column)} y={8 + 14 * line} text={text} anchor="end" muted />
        )),
      )}
      {traces.map((trace, row) => {
        const { start, mnemonic, flips, bitIndex } = trace;
        const current = cycle >= start && cycle < start + flips.length;
        return (
          <g
            key={start}
            className={styles.row}
            data-mnemonic={mnemonic}
            transform={`translate(0,${HEADER + row * pitch})`}
            {...asButton(`${mnemonic} at key bit ${bitIndex}`, () => seek(start))}
          >
            <rect width={width} height={pitch} />
            <Label x={2} y={pitch / 2} text={mnemonic} strong={current} />
            <TraceShape {...{ trace, x, y }} />
            {current && <path className={styles.cursor} d={`M${x(cycle - start)},0v${pitch}`} />}
            {COLUMNS.map(({ text }, column) => (
              <Label
                key={column}
                x={columnX(column)}
                y={pitch / 2}
                text={text(trace)}
                anchor="end"
                size={12}
              />
            ))}
          </g>
        );
      })}
    </svg>
  );
}

/** Point operations one above the other, so that what tells them apart stands out. */
export default function LeaksPanel(view: ViewProps): ReactNode {
  const scanned = usePageScan(view.run, view.cycle, PAGING, scanPointTraces);
  if (!scanned) return null;
  // The first addition only copies P.
  const traces = scanned.filter(({ steps }) => steps.some(({ unit }) => unit === 'divider'));
  if (traces.length === 0)
    return <Placeholder>No point is added or doubled in this part of the run.</Placeholder>;
  const keys = Object.entries(UNITS).map(([name, unit]) => [
    name,
    <rect key={unit} className={styles.trace} data-unit={unit} width={16} height={12} rx={2} />,
  ]);
  const toolbar = (
    <>
      <Legend keys={Object.fromEntries(keys)} />
      <Spacer />
      <OriginBadge origin="simulated" />
    </>
  );
  return (
    <Picture
      title="Power of each point operation"
      toolbar={toolbar}
      caption={view.instruments.leakage}
    >
      {(room) => <Traces {...{ traces, view }} {...room} />}
    </Picture>
  );
}
