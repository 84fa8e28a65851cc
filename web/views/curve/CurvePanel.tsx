import { useMemo, useState, type ReactNode } from 'react';
import { curveOf, type Instruments } from '#design';
import { Picture } from '#draw';
import { useFrames } from '#engine';
import { toHex, type AffinePoint, type BinaryCurve, type Point } from '#math';
import type { Frame } from '#sim';
import type { ViewProps } from '#state';
import { formatCount, OriginBadge, RichText, type Size } from '#ui';
import styles from './Curve.module.css';
import { allPoints, keyOf, multiplesOf } from './group';
import { Marker } from './Marker';
import { Plane } from './Plane';
import { Ring } from './Ring';

/** How far back the view looks for whole points, in one to two times this many cycles. */
const LOOK_BACK = 1024;
const READOUT_HEIGHT = 74;
const SIDE_BY_SIDE = 600;

type Working = NonNullable<ReturnType<NonNullable<Instruments['points']>>>;

/** The latest whole points, and those that the registers held before them. */
function lastTwo(instruments: Instruments, frames: readonly Frame[]): Working[] {
  const found: Working[] = [];
  const keysOf = (working: Working): string => working.map(({ point }) => keyOf(point)).join(' ');
  for (const frame of frames.toReversed()) {
    const working = instruments.points?.(frame);
    if (working && (found.length === 0 || keysOf(working) !== keysOf(found[0])))
      found.push(working);
    if (found.length === 2) break;
  }
  return found;
}

export default function CurvePanel({
  configuration,
  instruments,
  run,
  frame,
}: ViewProps): ReactNode {
  const curve = curveOf<BinaryCurve>(configuration.parameters);
  const base = configuration.inputs.point;
  const { bits } = curve.field;
  const all = useMemo(() => allPoints(curve), [curve]);
  const multiples = useMemo(() => multiplesOf(curve, base), [curve, base]);
  const [pointed, setPointed] = useState<AffinePoint>();

  const batch = frame.cycle - (frame.cycle % LOOK_BACK);
  const history = useFrames(run, Math.max(0, batch - LOOK_BACK), batch + LOOK_BACK) ?? [];
  const [now = [], before = []] = lastTwo(instruments, [
    ...history.filter(({ cycle }) => cycle < frame.cycle),
    frame,
  ]);

  const constants = (['a', 'b'] as const)
    .map((name) => `${name}\u00a0=\u00a0${curve[name].toString(16)}`)
    .join(' and ');

  function describe(point: Point): string {
    const multiple = multiples.get(keyOf(point));
    const place = point ? `(${toHex(point.x, bits)}, ${toHex(point.y, bits)})` : 'infinity';
    return multiple === undefined ? `${place}, no multiple of P` : `${multiple}P = ${place}`;
  }

  function draw({ width, height }: Size): ReactNode {
    const wide = width >= SIDE_BY_SIDE;
    const size = wide
      ? Math.max(240, Math.min(height, Math.round(width * 0.55)))
      : Math.max(240, Math.min(width, height - READOUT_HEIGHT));
    return (
      <div className={styles.layout} style={{ width }} data-wide={wide}>
        <Plane
          size={size}
          bits={bits}
          all={all}
          base={base}
          now={now.map(({ point }) => point)}
          before={before.slice(0, now.length).map(({ point }) => point)}
          pointed={pointed}
          onPoint={setPointed}
        />
        <div className={styles.side}>
          <ul className={styles.readout} aria-label="Working points">
            <li>
              <svg width={20} height={20} aria-hidden>
                <circle className={styles.base} cx={10} cy={10} r={7} />
              </svg>
              <span>Base point: {describe(base).replace(/^1P/, 'P')}</span>
            </li>
            {now.map(({ label, point }, index) => (
              <li key={index}>
                <svg width={20} height={20} aria-hidden>
                  <Marker index={index} x={10} y={10} />
                </svg>
                <span>
                  <RichText text={label} />: <strong>{describe(point)}</strong>
                </span>
              </li>
            ))}
            {now.length === 0 && <li>The registers hold no point yet.</li>}
          </ul>
          <Ring
            size={Math.max(200, Math.min(300, wide ? size - READOUT_HEIGHT : width))}
            order={multiples.size}
            multiples={now.map(({ point }) => multiples.get(keyOf(point)))}
          />
        </div>
      </div>
    );
  }

  return (
    <Picture
      title="Curve"
      toolbar={
        <>
          <span className={styles.equation}>
            <RichText
              text={`y^{2} + xy = x^{3} + ax^{2} + b over GF(2^{${bits}}), with ${constants}: ${formatCount(all.length + 1)} points`}
            />
          </span>
          <OriginBadge origin="simulated" />
        </>
      }
      caption={
        pointed
          ? describe(pointed)
          : 'Coordinates are in hex. The markers are read from the core’s registers, and a dashed line shows their last move.'
      }
    >
      {draw}
    </Picture>
  );
}
