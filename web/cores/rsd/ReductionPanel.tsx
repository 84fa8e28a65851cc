import type { ReactNode } from 'react';
import {
  integerOf,
  readCorrection,
  readDigits,
  readTermIndex,
  signedHex,
  sliceOf,
  termsOf,
  WORD_DIGITS,
  type SignedDigits,
  type Term,
} from '#cores/rsd';
import { Label } from '#draw';
import type { ViewProps } from '#state';
import type { Size } from '#ui';
import { DigitStrip, NUMBER_ROW, NumberRow } from './DigitStrip';
import styles from './Rsd.module.css';
import { UnitPicture, type Episode } from './UnitPicture';

const NAMES_WIDTH = 36;
const CORRECTIONS_WIDTH = 66;
const WORD_NAME_WIDTH = 26;
const HEADER = 18;
const SUM = 'u_reduction.u_sum';

interface Row extends Term {
  readonly digits: SignedDigits;
  /** The frame in which the term is added. Each correction takes one more. */
  readonly at: number;
  readonly corrections: string[];
}

/** The low half and the terms, each as the adder received it. */
function rowsOf({ frames, shape: { bits } }: Episode): Row[] {
  const rows: Row[] = [];
  frames.forEach((frame, at) => {
    const index = readTermIndex(frame);
    const add = (term: Term, net: string): unknown =>
      rows.push({
        ...term,
        digits: readDigits(frame, `u_reduction.${net}`, bits),
        at,
        corrections: [],
      });
    if (index === 0) {
      const count = bits / WORD_DIGITS;
      add(
        { label: 'T', words: Array.from({ length: count }, (_, place) => `${count - 1 - place}`) },
        'low_half',
      );
    }
    if (index !== null) add(termsOf(bits)[index], 'term');
    const correction = readCorrection(frame, SUM);
    if (correction) rows.at(-1)?.corrections.push(correction);
  });
  return rows;
}

function caption({ frames, shape: { bits } }: Episode): string {
  const product = readDigits(frames[frames.length - 1], 'product', 2 * bits + 1);
  const extra = signedHex(integerOf(sliceOf(product, 2 * bits, 1)));
  return `The product has 32-digit words A_{0} to A_{${bits / 16 - 1}} and one extra digit E, here ${extra}. The form of p lets these few rearrangements of them add up to the same value modulo p, with no division.`;
}

function TermRow({ row, now, width, height }: Size & { row: Row; now: number }): ReactNode {
  const { label, words, digits, at, corrections } = row;
  const pitch = (width - NAMES_WIDTH - CORRECTIONS_WIDTH) / words.length;
  const state = now < at ? 'waiting' : now <= at + corrections.length ? 'busy' : 'done';
  const stripWidth = pitch - WORD_NAME_WIDTH - 8;
  return (
    <g className={styles.cell} data-state={state} data-term={label}>
      <Label
        x={0}
        y={height / 2}
        text={label}
        strong={state === 'busy'}
        muted={state === 'waiting'}
      />
      {words.map((word, column) => {
        const x = NAMES_WIDTH + column * pitch;
        const place = (words.length - 1 - column) * WORD_DIGITS;
        if (word === '.') return <Label key={column} x={x + 5} y={height / 2} text="0" muted />;
        return (
          <g key={column}>
            <rect x={x + 1} y={1} width={pitch - 2} height={height - 2} rx={3} />
            <Label
              x={x + 5}
              y={height / 2}
              text={word.endsWith('E') ? word : `A_{${word}}`}
              muted={state === 'waiting'}
            />
            {stripWidth >= WORD_DIGITS && (
              <DigitStrip
                digits={sliceOf(digits, place, WORD_DIGITS)}
                x={x + WORD_NAME_WIDTH + 4}
                y={4}
                width={stripWidth}
                height={height - 8}
              />
            )}
          </g>
        );
      })}
      <Label
        x={width - CORRECTIONS_WIDTH + 6}
        y={height / 2}
        text={corrections.slice(0, Math.max(0, now - at)).join(' ')}
      />
    </g>
  );
}

function Reduction({ episode, width, height }: Size & { episode: Episode }): ReactNode {
  const { frames, now, shape } = episode;
  const rows = rowsOf(episode);
  const pitch = Math.max(19, Math.min(36, (height - HEADER - NUMBER_ROW.height - 8) / rows.length));
  const bottom = HEADER + rows.length * pitch + 6;
  // The cycle that stores the result adds nothing more.
  const adding = frames[Math.min(now, frames.length - 2)];
  return (
    <svg width={width} height={bottom + NUMBER_ROW.height} data-unit="reduction">
      <Label x={NAMES_WIDTH} y={HEADER / 2} text="Highest word" muted />
      <Label
        x={width - CORRECTIONS_WIDTH - 2}
        y={HEADER / 2}
        text="Lowest word"
        anchor="end"
        muted
      />
      <Label x={width - CORRECTIONS_WIDTH + 6} y={HEADER / 2} text="Correction" muted />
      {rows.map((row, index) => (
        <g key={index} transform={`translate(0,${HEADER + index * pitch})`}>
          <TermRow {...{ row, now, width }} height={pitch} />
        </g>
      ))}
      {now < rows[0].at ? (
        <Label x={0} y={bottom + 8} text="The reduction waits for the product." muted />
      ) : (
        <NumberRow
          name="Sum so far"
          signal={`${SUM}.total`}
          digits={readDigits(adding, `${SUM}.total`, shape.bits + 1)}
          x={0}
          y={bottom}
          width={width}
        />
      )}
    </svg>
  );
}

export default function ReductionPanel(view: ViewProps): ReactNode {
  return (
    <UnitPicture view={view} unit="multiplier" title="Terms of the reduction" caption={caption}>
      {(episode, room) => <Reduction episode={episode} {...room} />}
    </UnitPicture>
  );
}
