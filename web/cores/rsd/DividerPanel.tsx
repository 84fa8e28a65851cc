import { line, scaleLinear } from 'd3';
import { useMemo, type PointerEvent, type ReactNode } from 'react';
import { integerOf, magnitude, readDigits } from '#cores/rsd';
import { Label, pointIn } from '#draw';
import { bitLength } from '#math';
import type { ViewProps } from '#state';
import type { Size } from '#ui';
import { NUMBER_ROW, NumberRow } from './DigitStrip';
import styles from './Rsd.module.css';
import { UnitPicture, type Episode } from './UnitPicture';

const MARGIN = { left: 30, right: 12, top: 26, bottom: 22 };
const LINE_STYLES = { A: styles.solid, B: styles.dashed };
const REGISTERS = ['A', 'B', 'U', 'V'];

const CAPTION =
  'A starts as the divisor and B as p. Their two lowest digits choose each step, and U and V follow modulo p. When A reaches 0, B is ±1 and V is ± the quotient.';

const signalOf = (register: string): string => `u_divider.${register.toLowerCase()}_q`;

type Props = Size & Pick<ViewProps, 'seek'> & { episode: Episode };

/** In the first frame the registers have not been loaded yet. */
const loaded = (index: number): number => Math.max(index, 1);

function Lengths({ episode: { frames, now, shape }, width, height, seek }: Props): ReactNode {
  const series = useMemo(
    () =>
      Object.entries(LINE_STYLES).map(([name, style]) => ({
        name,
        style,
        lengths: frames
          .slice(1)
          .map((frame) =>
            bitLength(magnitude(integerOf(readDigits(frame, signalOf(name), shape.bits)))),
          ),
      })),
    [frames, shape.bits],
  );
  const step = loaded(now) - 1;
  const x = scaleLinear([0, frames.length - 2], [MARGIN.left, width - MARGIN.right]).clamp(true);
  const y = scaleLinear([0, shape.bits], [height - MARGIN.bottom, MARGIN.top]);
  const path = line<number>((_, index) => x(index), y);

  function scrub(event: PointerEvent<SVGGElement>): void {
    if (event.buttons !== 1) return;
    const across = pointIn(event.currentTarget.ownerSVGElement!, event).x;
    seek(frames[1].cycle + x.invert(across));
  }

  return (
    <g className={styles.scrubbable} onPointerDown={scrub} onPointerMove={scrub}>
      <rect width={width} height={height} fill="transparent" />
      <Label
        x={0}
        y={8}
        text={['Length of the value in bits, by step', 'Bits, by step']}
        room={width - 200}
        muted
      />
      {[0, 0.5, 1].map((share) => (
        <g key={share}>
          <path
            className={styles.rule}
            d={`M${MARGIN.left},${y(share * shape.bits)}H${width - MARGIN.right}`}
          />
          <Label
            x={MARGIN.left - 5}
            y={y(share * shape.bits)}
            text={`${share * shape.bits}`}
            anchor="end"
            muted
          />
        </g>
      ))}
      {x
        .ticks(width / 90)
        .filter(Number.isInteger)
        .map((tick) => (
          <Label
            key={tick}
            x={x(tick)}
            y={height - MARGIN.bottom + 11}
            text={`${tick}`}
            anchor="middle"
            muted
          />
        ))}
      {series.map(({ name, style, lengths }, index) => {
        const key = width - 190 + index * 98;
        return (
          <g key={name}>
            <path className={style} d={`${path(lengths)}M${key},8h18`} />
            <Label
              x={key + 23}
              y={8}
              text={`${name}: ${lengths[step]} ${lengths[step] === 1 ? 'bit' : 'bits'}`}
            />
          </g>
        );
      })}
      <path className={styles.cursor} d={`M${x(step)},${MARGIN.top}V${height - MARGIN.bottom}`} />
    </g>
  );
}

function Divider({ episode, width, height, seek }: Props): ReactNode {
  const { frames, now, shape } = episode;
  const rows = REGISTERS.length * NUMBER_ROW.height;
  const chart = Math.max(110, Math.min(260, height - rows - 4));
  return (
    <svg width={width} height={chart + rows} data-unit="divider">
      <Lengths {...{ episode, width, seek }} height={chart} />
      {REGISTERS.map((name, row) => (
        <NumberRow
          key={name}
          name={name}
          signal={signalOf(name)}
          digits={readDigits(frames[loaded(now)], signalOf(name), shape.bits)}
          x={0}
          y={chart + row * NUMBER_ROW.height}
          width={width}
        />
      ))}
    </svg>
  );
}

export default function DividerPanel(view: ViewProps): ReactNode {
  return (
    <UnitPicture view={view} unit="divider" title="Binary GCD divider" caption={() => CAPTION}>
      {(episode, room) => <Divider episode={episode} seek={view.seek} {...room} />}
    </UnitPicture>
  );
}
