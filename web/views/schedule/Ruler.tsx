import { ticks } from 'd3';
import type { ReactNode } from 'react';
import { Label, textWidth } from '#draw';
import type { Phase } from '#sim';
import styles from './Lanes.module.css';
import { xOf, type Columns } from './Timeline';

export const RULER_HEIGHT = 38;

interface RulerProps {
  readonly columns: Columns;
  readonly phases: readonly Phase[];
  readonly cycle: number;
}

/** The phases, and below them the cycle numbers with the cursor's among them. */
export function Ruler({ columns, phases, cycle }: RulerProps): ReactNode {
  const { start, span, left, right } = columns;
  const labelWidth = textWidth(String(start + span), { strong: true }) + 10;
  const centre = (at: number): number =>
    Math.max(left + labelWidth / 2, Math.min(right - labelWidth / 2, xOf(columns, at + 0.5)));
  const marks = ticks(
    start,
    start + span,
    Math.min(span, (right - left) / labelWidth / 1.5),
  ).filter(
    (mark) =>
      Number.isInteger(mark) &&
      centre(mark) === xOf(columns, mark + 0.5) &&
      Math.abs(centre(mark) - centre(cycle)) >= labelWidth,
  );
  return (
    <>
      {phases.map((phase) => {
        const [x, end] = [xOf(columns, phase.start), xOf(columns, phase.end)];
        return (
          <g key={phase.start} className={styles.phase}>
            <rect x={x} y={0} width={Math.max(0, end - x - 1)} height={17} rx={3} />
            <Label x={x + 5} y={8.5} text={[phase.label]} room={end - x - 10} muted />
          </g>
        );
      })}
      <Label x={0} y={28} text="Cycle" muted />
      {marks.map((mark) => (
        <Label key={mark} x={centre(mark)} y={28} text={String(mark)} anchor="middle" muted />
      ))}
      <g className={styles.now}>
        <rect x={centre(cycle) - labelWidth / 2} y={20} width={labelWidth} height={16} rx={4} />
        <Label x={centre(cycle)} y={28} text={String(cycle)} anchor="middle" strong />
      </g>
    </>
  );
}
