import { useEffect, useRef, type ReactNode } from 'react';
import type { SegmentStep } from '#design';
import { Label, reveal, textWidth } from '#draw';
import { Copies } from './Copies';
import styles from './Segments.module.css';
import { detourOf, type Plan } from './wording';

export type Order = 'execution' | 'formula';

export const HEAD_HEIGHT = 32;
const NUMBER_WIDTH = 20;
const MOVE_WIDTH = 42;
const MIN_CELL_BESIDE_MOVES = 17;
const MARKER_WIDTH = 12;
const STALL_WIDTH = 150;
/** How long the rows take to set off, one after the other, when the order changes. */
const STAGGER_MS = 260;

interface StaircaseProps {
  readonly plan: Plan;
  /** Over the columns. Of a list, the first that fits. */
  readonly heading: readonly string[];
  readonly order: Order;
  readonly width: number;
  readonly rowHeight: number;
  /** Keeps room for an order that is still growing. */
  readonly leastRows?: number;
  /** The steps in the multiplier, by stage: the first is in the accumulators, the last is added. */
  readonly inFlight: readonly (number | null)[];

  readonly pointed?: number | null;
  onPoint?(step: number | null): void;
  onPick?(step: number): void;
}

function columnsOf(segments: number, width: number) {
  const digit = segments > 6 ? 12 : 14;
  const right = width - MARKER_WIDTH;
  const cellAfter = (strip: number): number =>
    (right - strip - segments * digit - 10) / (2 * segments);
  const hasMoves = cellAfter(NUMBER_WIDTH + MOVE_WIDTH) >= MIN_CELL_BESIDE_MOVES;
  const strip = NUMBER_WIDTH + (hasMoves ? MOVE_WIDTH : 2);
  const cell = cellAfter(strip);
  return { digit, hasMoves, strip, cell, right, left: right - 2 * segments * cell };
}

function moveOf({ load, held, segment }: SegmentStep): string {
  if (load) return `load ${segment}`;
  return `${held.includes(segment) ? 'add' : 'drop'} ${segment}`;
}

function progressOf(index: number, inFlight: readonly (number | null)[]): string {
  if (index === inFlight.at(-1)) return 'adding';
  if (inFlight.includes(index)) return 'multiplying';
  const oldest = inFlight.findLast((step) => step !== null);
  if (oldest === undefined) return 'resting';
  return index < oldest ? 'done' : 'waiting';
}

/** The partial products as a long multiplication: one row each, at its offsets in the product. */
export function Staircase({
  plan,
  heading,
  order,
  width,
  rowHeight,
  leastRows = 0,
  inFlight,

  pointed,
  onPoint,
  onPick,
}: StaircaseProps): ReactNode {
  const { segments, products, steps } = plan;
  const { digit, hasMoves, strip, cell, left, right } = columnsOf(segments, width);
  const height = Math.max(leastRows, steps.length) * rowHeight;
  const places = Array.from({ length: 2 * segments }, (_, place) => place);
  const crowded = textWidth(String(2 * segments - 1)) + 3 > cell;
  const middle = rowHeight / 2;
  const pad = rowHeight > 22 ? 3 : 1.5;
  const stairs = steps
    .map(
      ({ base }, index) =>
        `${index ? 'H' : 'M'}${right - base * cell}${index ? '' : ',0'}v${rowHeight}`,
    )
    .join('');

  const rowOf = (index: number): number => (order === 'formula' ? steps[index].product : index);
  const current = inFlight.findLast((step) => step !== null) ?? null;
  const currentTop = current !== null ? rowOf(current) * rowHeight : null;
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (currentTop === null) return;
    reveal(root.current, {
      top: currentTop - rowHeight,
      bottom: currentTop + HEAD_HEIGHT + (inFlight.length + 3) * rowHeight,
    });
  }, [currentTop, rowHeight, inFlight.length]);

  function drawRow(step: SegmentStep, index: number): ReactNode {
    const detour = step.stall && detourOf(plan, index);
    const stallLeft = Math.max(left, right - step.base * cell - Math.max(4 * cell, STALL_WIDTH));
    const stallWidth = right - step.base * cell - stallLeft;
    return (
      <g
        key={step.stall ? `stall ${index}` : step.product}
        className={styles.row}
        style={{
          transform: `translateY(${rowOf(index) * rowHeight}px)`,
          transitionDelay: `${(index / steps.length) * STAGGER_MS}ms, 0ms`,
        }}
        data-step={index}
        data-product={step.stall ? undefined : products[step.product].label}
        data-stall={step.stall || undefined}
        data-progress={progressOf(index, inFlight)}
        data-held={index === inFlight[0] || undefined}
        data-pointed={index === pointed || undefined}
        onPointerEnter={() => onPoint?.(index)}
        onPointerLeave={() => onPoint?.(null)}
        onClick={() => onPick?.(index)}
      >
        <rect className={styles.band} width={width} height={rowHeight} rx={4} />
        <Label
          x={NUMBER_WIDTH - 4}
          y={middle}
          text={String(index + 1)}
          anchor="end"
          className={styles.number}
        />
        {hasMoves && (
          <Label
            x={NUMBER_WIDTH + 2}
            y={middle}
            text={moveOf(step)}
            className={`${styles.number} ${styles.timed}`}
          />
        )}
        {places.slice(0, segments).map((segment) => {
          const x = strip + (segments - 1 - segment + 0.5) * digit;
          if (!step.held.includes(segment))
            return <circle key={segment} className={styles.absent} cx={x} cy={middle} r={1.2} />;
          return (
            <g key={segment} className={styles.held}>
              <rect
                x={x - digit / 2 + 0.5}
                y={pad}
                width={digit - 1}
                height={rowHeight - 2 * pad}
                rx={3}
              />
              <Label x={x} y={middle} text={String(segment)} anchor="middle" />
            </g>
          );
        })}
        {detour ? (
          <g className={styles.stall}>
            <rect
              x={stallLeft + 1}
              y={pad}
              width={stallWidth - 2}
              height={rowHeight - 2 * pad}
              rx={4}
            />
            <Label
              x={stallLeft + stallWidth / 2}
              y={middle}
              text={[
                `stall: ${detour.from} → ${detour.to} takes ${detour.cycles}`,
                `stall: ${detour.from} → ${detour.to}`,
                'stall',
              ]}
              room={stallWidth - 8}
              anchor="middle"
            />
          </g>
        ) : (
          <Copies
            offsets={products[step.product].offsets}
            right={right}
            cell={cell}
            y={pad}
            height={rowHeight - 2 * pad}
          />
        )}
        {step.shift && (
          <path
            className={`${styles.shift} ${styles.timed}`}
            d={`M${right - step.base * cell + 3},${middle}l7,-4v8z`}
          />
        )}
      </g>
    );
  }

  return (
    <div ref={root} className={styles.staircase} data-order={order}>
      <svg width={width} height={HEAD_HEIGHT} className={styles.head} aria-hidden>
        <Label x={0} y={23} text="Step" muted />
        <Label
          x={left - 10}
          y={7}
          text={['Segments summed', 'Segments']}
          room={left - 10}
          anchor="end"
          strong
        />
        <Label
          x={(left + right) / 2}
          y={7}
          text={heading}
          room={right - left}
          anchor="middle"
          strong
        />
        {places.map((place) => (
          <Label
            key={place}
            x={right - (place + 0.5) * cell}
            y={23}
            text={[String(place)]}
            room={place % 2 && crowded ? 0 : Infinity}
            anchor="middle"
            muted
          />
        ))}
      </svg>
      <svg
        width={width}
        height={height + 1}
        role="img"
        aria-label={`Order of the partial products: ${steps.map((step) => (step.stall ? 'stall' : products[step.product].label)).join(', ')}`}
        className={onPick && styles.pickable}
      >
        <path
          className={styles.grid}
          d={[...places, places.length]
            .map((place) => `M${right - place * cell},0V${height}`)
            .join('')}
        />
        {steps.map(drawRow)}
        <path className={`${styles.stairs} ${styles.timed}`} d={stairs} />
      </svg>
    </div>
  );
}
