import type { CSSProperties, ReactNode } from 'react';
import type { SegmentProbe, SegmentState } from '#design';
import { Bits, Label, monoCharacters, Pointable } from '#draw';
import { shortHex } from '#sim';
import styles from './Segments.module.css';

export const REDUCTION_HEIGHT = 118;
const NAMES = 58;
const ROW = 19;
const BAR = 13;

interface ReductionProps {
  readonly probe: SegmentProbe;
  readonly state: SegmentState;
  /** Those of the field polynomial, highest first. */
  readonly exponents: readonly number[];
  readonly width: number;
}

/** The sum that the result register takes at the coming edge, written out bit under bit. */
export function Reduction({ probe, state, exponents, width }: ReductionProps): ReactNode {
  const { fieldBits, signals } = probe;
  const step = state.adding === null ? null : probe.steps[state.adding];
  const patternBits = (pattern: number): number =>
    (pattern.toString(2).length + 1) * probe.width - 1;
  const allBits = Math.max(
    fieldBits + probe.width,
    ...probe.steps.map(({ pattern }) => patternBits(pattern)),
  );
  const pitch = (width - 1 - NAMES) / allBits;
  const xOf = (bit: number): number => width - 1 - bit * pitch;
  const yOf = (row: number): number => 20 + row * ROW + (row === 3 ? 6 : 0);
  const bar = (value: bigint, bits: number, lowest: number, y: number, height = BAR): ReactNode => {
    const shown = Math.min(bits, allBits - lowest);
    return (
      <Bits
        value={value}
        bits={shown}
        x={xOf(lowest + shown)}
        y={y}
        width={shown * pitch}
        height={height}
      />
    );
  };
  const name = (row: number, text: string): ReactNode => (
    <>
      <rect className={styles.backdrop} y={yOf(row) - 3} width={width} height={ROW} rx={3} />
      <Label x={0} y={yOf(row) + BAR / 2} text={text} room={NAMES - 3} muted />
    </>
  );
  const note = (row: number, text: string): ReactNode => (
    <Label
      x={width - 1}
      y={yOf(row) + BAR / 2}
      text={[text]}
      room={fieldBits * pitch}
      anchor="end"
      muted
    />
  );
  const returns = exponents.slice(1);
  const overflowBits = Math.max(
    step?.shift ? probe.width : 0,
    step ? patternBits(step.pattern) - fieldBits : 0,
  );
  const folds = state.overflow !== 0n && overflowBits > 0;
  const foldY = yOf(2) + BAR / 2;
  const foldEnd = xOf(Math.min(allBits, returns[0] + overflowBits)) - 2;
  const foldStart = xOf(fieldBits + overflowBits / 2);

  return (
    <g>
      <Label x={0} y={6} text="Result register R" strong />
      <Label
        x={width}
        y={6}
        text={[`${fieldBits} bits, reduced as it shifts`, `${fieldBits} bits`]}
        room={width - 110}
        anchor="end"
        muted
      />
      <Pointable target={{ signals: [signals.result], ids: ['storage'] }} data-unit="storage">
        {name(0, step?.shift ? `R·x^{${probe.width}}` : 'R')}
        {state.adding === 0 ? (
          note(0, 'starts from 0')
        ) : (
          <g
            key={state.adding}
            className={step?.shift ? styles.shifting : undefined}
            style={{ '--shift': `${probe.width * pitch}px` } as CSSProperties}
          >
            {bar(state.result, fieldBits, step?.shift ? probe.width : 0, yOf(0))}
          </g>
        )}
      </Pointable>
      <Pointable target={{ signals: [signals.patterned], ids: ['adder'] }} data-unit="multiplier">
        {name(1, '⊕ pattern')}
        {step && !step.stall
          ? bar(state.patterned, patternBits(step.pattern), 0, yOf(1))
          : note(1, 'nothing to add')}
      </Pointable>
      <Pointable target={{ ids: ['reduction'] }} data-unit="reduction">
        {name(2, '⊕ folded')}
        {folds ? (
          <g data-folded>
            <rect
              className={styles.overflow}
              x={xOf(fieldBits + overflowBits) - 1}
              y={yOf(0) - 2.5}
              width={overflowBits * pitch + 1}
              height={ROW + BAR + 5}
              rx={3}
            />
            {foldEnd - foldStart > 12 && (
              <g className={styles.fold}>
                <path
                  fill="none"
                  d={`M${foldStart},${yOf(1) + BAR + 2.5}V${foldY - 5}q0,5 5,5H${foldEnd - 5}`}
                />
                <path d={`M${foldEnd - 1},${foldY}l-5,-2.5v5z`} />
              </g>
            )}
            {returns.map((exponent, index) => (
              <g key={exponent}>
                {bar(
                  state.overflow,
                  overflowBits,
                  exponent,
                  yOf(2) - 1.5 + (index * (BAR + 3)) / returns.length,
                  (BAR + 3) / returns.length,
                )}
              </g>
            ))}
          </g>
        ) : (
          note(2, 'nothing overflows')
        )}
      </Pointable>
      <path className={styles.wire} d={`M0,${yOf(3) - 5.5}H${width}`} />
      <Pointable target={{ signals: [signals.nextResult], ids: ['storage'] }} data-unit="storage">
        {name(3, 'next R')}
        {bar(state.nextResult, fieldBits, 0, yOf(3))}
        <g data-value="next result">
          <Label
            x={width - 1}
            y={yOf(3) + BAR + 11}
            text={shortHex(state.nextResult, fieldBits, monoCharacters(width - NAMES))}
            anchor="end"
            mono
          />
        </g>
      </Pointable>
    </g>
  );
}
