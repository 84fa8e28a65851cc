import type { ReactNode } from 'react';
import { mask } from '#math';
import { Label } from './Label';
import styles from './Picture.module.css';

interface BitsProps {
  readonly value: bigint;
  readonly bits: number;
  /** Bit 0 is at the right. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const MIN_PITCH_FOR_DIGITS = 8;
const MIN_HEIGHT_FOR_DIGITS = 11;

/** A value as a bar code, with a stripe for each 1, in the colour of the unit around it. */
export function Bits({ value, bits, x, y, width, height }: BitsProps): ReactNode {
  const pitch = width / bits;
  const digits = (value & mask(bits)).toString(2).padStart(bits, '0');
  const stripes = [...digits.matchAll(/1+/g)].map(({ index, 0: ones }) => {
    const length = (ones.length * pitch).toFixed(2);
    return `M${(x + index * pitch).toFixed(2)},${y}h${length}v${height}h-${length}z`;
  });
  const hasDigits = pitch >= MIN_PITCH_FOR_DIGITS && height >= MIN_HEIGHT_FOR_DIGITS;
  return (
    <g>
      <rect className={styles.zeros} x={x} y={y} width={width} height={height} />
      <path className={styles.ones} d={stripes.join('')} data-behind-digits={hasDigits} />
      {hasDigits &&
        [...digits].map((digit, index) => (
          <Label
            key={index}
            x={x + (index + 0.5) * pitch}
            y={y + height / 2}
            text={digit}
            anchor="middle"
            mono
          />
        ))}
    </g>
  );
}
