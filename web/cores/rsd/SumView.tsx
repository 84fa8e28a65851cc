import type { ReactNode } from 'react';
import {
  digitSign,
  digitsOf,
  integerOf,
  readCorrection,
  readDigits,
  readStep,
  sliceOf,
  type SignedDigits,
} from '#cores/rsd';
import { Label } from '#draw';
import type { Frame } from '#sim';
import { useLinkState, type ViewProps } from '#state';
import { NUMBER_ROW, NumberRow } from './DigitStrip';
import styles from './Rsd.module.css';
import { UnitPicture, type Episode } from './UnitPicture';

const NAMES_WIDTH = 62;
const CELL = 20;
const RULER = 18;
const SLIDER_STEPS = 32;

/** In the cycle that stores the sum the adder is idle, so its last pass stays on show. */
function passOf({ frames, now }: Episode): Frame {
  return frames[Math.min(now, frames.length - 2)];
}

function caption(episode: Episode): string {
  const { bits } = episode.shape;
  const correction = readCorrection(passOf(episode), 'u_adder');
  const above = sliceOf(readDigits(passOf(episode), 'u_adder.unfolded', bits + 2), bits + 1, 1);
  const fold =
    integerOf(above) === 0n ? '' : ` The carry out of the top is folded back into digit ${bits}.`;
  if (correction) {
    return `Digit ${bits} of the sum was not 0, so this cycle ${correction === '− p' ? 'subtracts' : 'adds'} p. That one digit decides: the sum is never compared with p.${fold}`;
  }
  return 'Each column becomes an interim digit and a carry into the next. They are chosen so that the two never have the same sign in one column, and so no carry goes further.';
}

function operandNames(frame: Frame): [string, string] {
  const correction = readCorrection(frame, 'u_adder');
  const step = readStep(frame);
  if (correction || !step) return ['Last sum', correction ?? ''];
  return [step.left, `${frame.number('u_adder.subtract_i') ? '−' : '+'} ${step.right}`];
}

interface ColumnsProps {
  readonly rows: readonly (readonly [name: string, digits: SignedDigits])[];
  readonly lowest: number;
  readonly count: number;
  readonly width: number;
}

/** A stretch of the sum, written out as at school. */
function Columns({ rows, lowest, count, width }: ColumnsProps): ReactNode {
  const pitch = (width - NAMES_WIDTH) / count;
  const left = (column: number): number => NAMES_WIDTH + column * pitch;
  const places = Array.from({ length: count }, (_, column) => lowest + count - 1 - column);
  return (
    <>
      <Label x={0} y={RULER / 2} text="Digit" muted />
      {places.map(
        (place, column) =>
          place % 4 === 0 && (
            <Label
              key={place}
              x={left(column + 0.5)}
              y={RULER / 2}
              text={String(place)}
              anchor="middle"
              muted
            />
          ),
      )}
      {rows.map(([name, digits], row) => {
        const y = RULER + row * CELL + Math.floor(row / 2) * 6;
        return (
          <g key={row}>
            {row > 0 && row % 2 === 0 && (
              <path className={styles.rule} d={`M0,${y - 3}H${width}`} />
            )}
            <Label x={0} y={y + CELL / 2} text={name} strong />
            {digitsOf(sliceOf(digits, lowest, count)).map((digit, column) => (
              <g key={column}>
                {digit !== 0 && (
                  <rect
                    className={digit > 0 ? styles.plusCell : styles.minusCell}
                    x={left(column) + 1}
                    y={y + 1}
                    width={pitch - 2}
                    height={CELL - 2}
                    rx={3}
                  />
                )}
                <Label
                  x={left(column + 0.5)}
                  y={y + CELL / 2}
                  text={digitSign(digit)}
                  anchor="middle"
                  size={12}
                  mono
                  muted={digit === 0}
                />
              </g>
            ))}
          </g>
        );
      })}
    </>
  );
}

/** @param position of the written-out stretch, from 0 at the top digits to 1 at the lowest. */
function Sum({
  episode,
  width,
  position,
}: {
  episode: Episode;
  width: number;
  position: number;
}): ReactNode {
  const frame = passOf(episode);
  const length = episode.shape.bits + 1;
  const [leftName, rightName] = operandNames(frame);
  const numbers = Object.entries({ left: leftName, right: rightName, total: 'Sum' }).map(
    ([net, name]) => ({
      name,
      signal: `u_adder.${net}`,
      digits: readDigits(frame, `u_adder.${net}`, length),
    }),
  );
  const layer = (net: string, shift: bigint): SignedDigits => ({
    plus: frame.value(`u_adder.u_adder.${net}_plus`) << shift,
    minus: frame.value(`u_adder.u_adder.${net}_minus`) << shift,
    length,
  });
  const [left, right, total] = numbers.map(({ name, digits }) => [name, digits] as const);
  const count = Math.floor((width - NAMES_WIDTH) / CELL);
  const lowest = Math.round((length - count) * (1 - position));
  const top = numbers.length * NUMBER_ROW.height + 6;
  return (
    <svg width={width} height={top + RULER + 5 * CELL + 14} data-unit="adder">
      {numbers.map((number, row) => (
        <g key={number.signal} transform={`translate(0,${row * NUMBER_ROW.height})`}>
          <NumberRow {...number} x={0} y={0} width={width} />
          <rect
            className={styles.lens}
            x={(width * (length - count - lowest)) / length + 0.5}
            y={NUMBER_ROW.stripTop - 1}
            width={(width * count) / length - 1}
            height={NUMBER_ROW.strip + 2}
            rx={2}
          />
        </g>
      ))}
      <g transform={`translate(0,${top})`}>
        <Columns
          rows={[
            left,
            right,
            ['Interim', layer('interim', 0n)],
            ['Carry in', layer('carry', 1n)],
            total,
          ]}
          {...{ lowest, count, width }}
        />
      </g>
    </svg>
  );
}

export function SumView({ view, controls }: { view: ViewProps; controls: ReactNode }): ReactNode {
  const [linked, setLinked] = useLinkState('places');
  const step = Math.max(0, Math.min(SLIDER_STEPS, Math.round(Number(linked)) || 0));
  const position = step / SLIDER_STEPS;
  const allControls = (
    <>
      <input
        type="range"
        className={styles.slider}
        aria-label="Digits to write out"
        title="Digits to write out"
        min={0}
        max={SLIDER_STEPS}
        value={step}
        onChange={(event) => setLinked(event.target.value)}
      />
      {controls}
    </>
  );
  return (
    <UnitPicture
      view={view}
      unit="adder"
      title="Signed-digit sum"
      controls={allControls}
      caption={caption}
    >
      {(episode, { width }) => <Sum {...{ episode, width, position }} />}
    </UnitPicture>
  );
}
