import type { ReactNode } from 'react';
import { digitsOf, integerOf, signedHex, type SignedDigits } from '#cores/rsd';
import { Label, monoCharacters, Pointable, textWidth } from '#draw';
import { shorten } from '#sim';
import styles from './Rsd.module.css';

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A bar up for each +1 and a bar down for each −1, with digit 0 at the right. */
export function DigitStrip({
  digits,
  x,
  y,
  width,
  height,
}: Box & { digits: SignedDigits }): ReactNode {
  const pitch = width / digits.length;
  const bar = (pitch > 2.5 ? pitch - 0.8 : pitch).toFixed(2);
  const all = digitsOf(digits);
  const bars = (sign: number): string =>
    all
      .map((digit, place) =>
        digit === sign
          ? `M${(x + place * pitch).toFixed(2)},${y + height / 2}h${bar}v${(-sign * height) / 2}h-${bar}z`
          : '',
      )
      .join('');
  return (
    <g>
      <rect className={styles.ground} x={x} y={y} width={width} height={height} />
      <path className={styles.plus} d={bars(1)} />
      <path className={styles.minus} d={bars(-1)} />
    </g>
  );
}

interface NumberRowProps extends Omit<Box, 'height'> {
  readonly name: string;
  readonly signal: string;
  readonly digits: SignedDigits;
  /** With it, a second line gives the value modulo this prime. */
  readonly prime?: bigint;
}

const LINE = 16;
const STRIP = 16;
export const NUMBER_ROW = {
  height: LINE + STRIP + 8,
  withResidue: 2 * LINE + STRIP + 8,
  stripTop: LINE + 2,
  strip: STRIP,
};

/** A number twice over: as the integer that it stands for, in hex, and as its digits. */
export function NumberRow({ name, signal, digits, prime, x, y, width }: NumberRowProps): ReactNode {
  const integer = integerOf(digits);
  const line = (label: string, value: bigint, top: number, muted = false): ReactNode => {
    const room = monoCharacters(width - textWidth(label, { strong: true }) - 12);
    return (
      <>
        <Label x={x} y={top + LINE / 2} text={label} strong={!muted} muted={muted} />
        <Label
          x={x + width}
          y={top + LINE / 2}
          anchor="end"
          mono
          muted={muted}
          text={shorten(signedHex(value), room)}
        />
      </>
    );
  };
  return (
    <Pointable target={{ signals: [signal] }} className={styles.number} data-signal={signal}>
      <title>{signedHex(integer)}</title>
      {line(name, integer, y)}
      <DigitStrip digits={digits} x={x} y={y + NUMBER_ROW.stripTop} width={width} height={STRIP} />
      {prime && line('modulo p', ((integer % prime) + prime) % prime, y + LINE + STRIP + 3, true)}
    </Pointable>
  );
}
