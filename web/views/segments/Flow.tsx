import type { ReactNode } from 'react';
import type { SegmentProbe, SegmentState } from '#design';
import { Label, monoCharacters, Pointable, textWidth } from '#draw';
import { shortHex } from '#sim';
import { Copies } from './Copies';
import { Reduction, REDUCTION_HEIGHT } from './Reduction';
import styles from './Segments.module.css';
import { patternName, productName, sumsOf } from './wording';

const SEGMENT_HEIGHT = 20;
const ACCUMULATOR_HEIGHT = 50;
const BOX_HEIGHT = 36;
const PATTERN_HEIGHT = 38;
const COLUMN_GAP = 10;
const GAPS = { count: 4, min: 10, max: 30 };
/** The sentence about the cycle speaks of every part, so a low panel shrinks them a little. */
const LEAST_SCALE = 0.9;
const FIXED_HEIGHT =
  17 + SEGMENT_HEIGHT + ACCUMULATOR_HEIGHT + BOX_HEIGHT + PATTERN_HEIGHT + REDUCTION_HEIGHT;

interface PartProps {
  readonly probe: SegmentProbe;
  readonly state: SegmentState;
  readonly width: number;
}

function Down({
  x,
  y,
  length,
  active,
}: {
  x: number;
  y: number;
  length: number;
  active: boolean;
}): ReactNode {
  return (
    <g className={styles.wire} data-active={active}>
      <path d={`M${x},${y}v${length - 5}`} />
      <path className={styles.tip} d={`M${x},${y + length}l-3.5,-6h7z`} />
    </g>
  );
}

/** One operand's segments, and the accumulator that sums some of them. */
function Operand({
  name,
  probe,
  state,
  width,
  gap,
}: PartProps & { name: 'A' | 'B'; gap: number }): ReactNode {
  const [operand, accumulator] =
    name === 'A' ? (['a', 'accumulatorA'] as const) : (['b', 'accumulatorB'] as const);
  const [first] = state.multiplying;
  const held = first === null ? [] : probe.steps[first].held;
  const cell = width / probe.segments;
  const centreOf = (segment: number): number => width - (segment + 0.5) * cell;
  const sizeX = textWidth(`Operand ${name}`, { strong: true }) + 6;
  const [bottom, top] = [17 + SEGMENT_HEIGHT, 17 + SEGMENT_HEIGHT + gap];
  return (
    <g data-unit="storage">
      <Pointable target={{ signals: [probe.signals[operand]], ids: ['storage'] }}>
        <Label x={0} y={7} text={`Operand ${name}`} strong />
        <Label
          x={sizeX}
          y={7}
          text={[`${probe.segments} × ${probe.width} bits`]}
          room={width - sizeX}
          muted
        />
        {Array.from({ length: probe.segments }, (_, segment) => (
          <g key={segment} className={styles.box} data-current={held.includes(segment)}>
            <rect
              x={centreOf(segment) - cell / 2 + 1}
              y={17}
              width={cell - 2}
              height={SEGMENT_HEIGHT}
              rx={4}
            />
            <Label
              x={centreOf(segment)}
              y={17 + SEGMENT_HEIGHT / 2 - 0.5}
              text={[`${name}_{${segment}}`, String(segment)]}
              room={cell - 3}
              anchor="middle"
            />
          </g>
        ))}
      </Pointable>
      {held.map((segment) => (
        <Down key={segment} x={centreOf(segment)} y={bottom} length={gap} active />
      ))}
      <Pointable
        target={{ signals: [probe.signals[accumulator]], ids: ['adder'] }}
        data-unit="adder"
        className={styles.box}
        data-value={`accumulator ${name}`}
      >
        <rect x={1} y={top} width={width - 2} height={ACCUMULATOR_HEIGHT} rx={4} />
        <Label
          x={width / 2}
          y={top + 10}
          text={`Accumulator ${name}`}
          anchor="middle"
          strong
          className={styles.title}
        />
        <Label
          x={width / 2}
          y={top + 24}
          text={held.length ? sumsOf(name, held) : 'not in use'}
          room={width - 10}
          anchor="middle"
        />
        <Label
          x={width / 2}
          y={top + 40}
          text={shortHex(state[accumulator], probe.width, monoCharacters(width - 12))}
          anchor="middle"
          mono
        />
      </Pointable>
    </g>
  );
}

function Multiplier({ probe, state, width }: PartProps): ReactNode {
  const contents = state.multiplying.map((index) => {
    if (index === null) return '–';
    const { stall, product } = probe.steps[index];
    return stall ? 'stall' : productName(probe.products[product]);
  });
  const title = `${probe.width}-bit multiplier`;
  const holds = state.multiplying.some((index) => index !== null);
  const room = Math.floor(monoCharacters(width - 24) / 2) - 3;
  const high = shortHex(
    state.partialProduct >> BigInt(probe.width),
    Math.max(1, probe.width - 1),
    room,
  );
  const low = shortHex(BigInt.asUintN(probe.width, state.partialProduct), probe.width, room);
  const stages = contents.join(' › ');
  return (
    <Pointable
      target={{ signals: [probe.signals.partialProduct], ids: ['multiplier'] }}
      className={styles.box}
      data-unit="multiplier"
      data-value="partial product"
    >
      <rect x={1} width={width - 2} height={BOX_HEIGHT} rx={4} />
      <Label
        x={width / 2}
        y={10}
        text={holds ? [`${title}: ${stages}`, stages, `${title}: … › ${contents.at(-1)}`] : title}
        room={width - 10}
        anchor="middle"
      />
      <Label x={width / 2 - 6} y={26} text={`H ${high}`} anchor="end" mono />
      <Label x={width / 2 + 6} y={26} text={`L ${low}`} mono />
    </Pointable>
  );
}

/** The ways in which a partial product can reach the result register, with the one in use. */
function Patterns({ probe, state, width, gap }: PartProps & { gap: number }): ReactNode {
  const patterns = [...new Set(probe.steps.map(({ pattern }) => pattern))]
    .filter(Boolean)
    .sort((a, b) => a - b);
  const current = state.adding === null ? 0 : probe.steps[state.adding].pattern;
  const slot = width / patterns.length;
  const cell = Math.min(26, (slot - 10) / 4);
  return patterns.map((pattern, index) => {
    const centre = (index + 0.5) * slot;
    const offsets = [0, 1, 2].filter((offset) => (pattern >> offset) & 1);
    return (
      <Pointable
        key={pattern}
        target={{ signals: [probe.signals.patterned], ids: ['adder'] }}
        data-unit="multiplier"
        data-pattern={patternName(pattern)}
        data-progress={pattern === current ? 'adding' : 'waiting'}
      >
        <Down x={centre} y={-gap} length={gap} active={pattern === current} />
        <rect
          className={styles.tray}
          x={centre - 2 * cell - 3}
          width={4 * cell + 6}
          height={PATTERN_HEIGHT}
          rx={4}
        />
        <Label
          x={centre}
          y={9}
          text={[`Pattern ${patternName(pattern)}`, patternName(pattern)]}
          room={4 * cell}
          anchor="middle"
          className={styles.number}
        />
        <Copies offsets={offsets} right={centre + 2 * cell} cell={cell} y={18} height={16} />
        {pattern === current && <Down x={centre} y={PATTERN_HEIGHT} length={gap - 2} active />}
      </Pointable>
    );
  });
}

/** This cycle's values on their way from the operands to the result register. */
export function Flow({
  height,
  exponents,
  ...part
}: PartProps & { height: number; exponents: readonly number[] }): ReactNode {
  const { state, width } = part;
  const gap = Math.max(
    GAPS.min,
    Math.min(GAPS.max, Math.floor((height - FIXED_HEIGHT) / GAPS.count)),
  );
  const column = (width - COLUMN_GAP) / 2;
  const multiplierY = 17 + SEGMENT_HEIGHT + ACCUMULATOR_HEIGHT + 2 * gap;
  const patternsY = multiplierY + BOX_HEIGHT + gap;
  const fullHeight = FIXED_HEIGHT + GAPS.count * gap;
  return (
    <svg
      width={width}
      height={Math.max(LEAST_SCALE * fullHeight, Math.min(fullHeight, height))}
      viewBox={`0 0 ${width} ${fullHeight}`}
      className={styles.flow}
      role="group"
      aria-label="Values in this cycle"
    >
      {(['A', 'B'] as const).map((name, index) => (
        <g key={name} transform={`translate(${index * (column + COLUMN_GAP)})`}>
          <Operand {...part} name={name} width={column} gap={gap} />
          <Down
            x={column / 2}
            y={multiplierY - gap}
            length={gap}
            active={state.multiplying[0] !== null}
          />
        </g>
      ))}
      <g transform={`translate(0 ${multiplierY})`}>
        <Multiplier {...part} />
      </g>
      <g transform={`translate(0 ${patternsY})`}>
        <Patterns {...part} gap={gap} />
      </g>
      <g transform={`translate(0 ${patternsY + PATTERN_HEIGHT + gap})`}>
        <Reduction {...part} exponents={exponents} />
      </g>
    </svg>
  );
}
