/** One pass of a product as long multiplication: partial products in columns, carries between them. */
import type { ReactNode } from 'react';
import { partialName, PASS_WORDS, PASSES, type PrimeInstruments, type Shape } from '#cores/prime';
import { asButton, Label, Legend, Picture } from '#draw';
import { bitLength, mask } from '#math';
import type { ViewProps } from '#state';
import { Button, RichText, Segmented, Spacer, type Size } from '#ui';
import { Cell, swatch } from './Cell';
import styles from './Prime.module.css';
import { useUnitChoice } from './UnitChoice';
import { useProduct, type Product, type Sum } from './use-product';

const HEADER = 16;
const RULE = 6;
const ROW_HEIGHTS = { min: 19, max: 44 };

const INTRODUCTION =
  'A product takes three passes. They find the multiple of the modulus m that makes a·b divisible by R, and dividing by R is dropping words.';

function stateOf(
  { enteredIn, addedIn }: Sum,
  cycle: number,
): 'waiting' | 'entered' | 'busy' | 'done' {
  if (cycle < addedIn) return cycle < enteredIn ? 'waiting' : 'entered';
  return cycle === addedIn ? 'busy' : 'done';
}

function captionOf({ segments, width }: Shape, { label, isModuloN }: Product, now: Sum): string {
  const { pass, column, total, closes } = now;
  const word = `${PASS_WORDS[pass].result}_{${column}}`;
  const about = {
    PassProduct: `The ${segments} words of a times the ${segments} of b.`,
    PassQuotient: 'With m′ = −1/m modulo R, only the lower columns count.',
    PassSum: `With m = ${isModuloN ? 'n' : 'p'}, the lower half becomes 0, and the upper half is the result.`,
  }[pass];
  const event = closes
    ? `Column ${column} is complete: its lowest ${width} bits are ${word}, and ${bitLength(total >> BigInt(width))} more are its carry.`
    : `${partialName(now)} joins column ${column}.`;
  return `${label}. ${about} ${event}`;
}

interface PassProps extends Pick<ViewProps, 'cycle' | 'seek'> {
  readonly shape: Shape;
  readonly sums: readonly Sum[];
  readonly room: Size;
}

function PassDrawing({
  shape: { segments, width },
  sums,
  room,
  cycle,
  seek,
}: PassProps): ReactNode {
  const [{ pass }] = sums;
  const columns = 2 * segments;
  const pitch = room.width / columns;
  const fitted = Math.floor((room.height - HEADER - RULE - 2) / (segments + 2));
  const height = Math.max(ROW_HEIGHTS.min, Math.min(ROW_HEIGHTS.max, fitted));
  const box = (column: number, row: number, gap = 0) => {
    return {
      x: (columns - 1 - column) * pitch,
      y: HEADER + row * height + gap,
      width: pitch,
      height,
    };
  };
  const closing = sums.filter(({ closes }) => closes);
  const ruleY = HEADER + (segments + 1) * height + RULE / 2;
  return (
    <svg width={room.width} height={HEADER + (segments + 2) * height + RULE} data-unit="multiplier">
      {closing.map(({ column }) => (
        <Label
          key={column}
          x={box(column, 0).x + pitch / 2}
          y={HEADER / 2 - 1}
          text={[`Column ${column}`, String(column)]}
          room={pitch - 4}
          anchor="middle"
          muted
        />
      ))}
      {sums.map((sum) => {
        const { factors, column, addedIn, opens, partial } = sum;
        const addsT = pass === 'PassSum' && opens;
        if (!factors && !addsT) return null;
        const [name, t] = [partialName(sum), `t_{${column}}`];
        const state = stateOf(sum, cycle);
        const full = [name, addsT && t].filter(Boolean).join(' + ');
        return (
          <Cell
            key={addedIn}
            box={box(column, factors?.[0] ?? segments - 1)}
            names={[full, name ?? t, factors?.join('·') ?? '']}
            value={cycle >= addedIn ? partial : undefined}
            state={state}
            {...asButton(`${full.replace(/[_{}]/g, '')}, in cycle ${addedIn}`, () => seek(addedIn))}
          />
        );
      })}
      {closing.slice(0, -1).map(({ column, addedIn, total }) => (
        <Cell
          key={column}
          box={box(column + 1, segments)}
          names={[`← carry of ${column}`, '← carry', '←']}
          value={cycle >= addedIn ? total >> BigInt(width) : undefined}
          state={cycle < addedIn ? 'waiting' : cycle === addedIn ? 'busy' : 'done'}
          data-unit="adder"
          data-carry={column}
        />
      ))}
      <path className={styles.rule} d={`M${box(closing.length - 1, 0).x},${ruleY}H${room.width}`} />
      {closing.map(({ column, addedIn, total }) => {
        const isDropped = pass === 'PassSum' && column < segments;
        const known = isDropped ? 'dropped' : 'done';
        return (
          <Cell
            key={column}
            box={box(column, segments + 1, RULE)}
            names={[`${PASS_WORDS[pass].result}_{${column}}`]}
            value={cycle >= addedIn ? total & mask(width) : undefined}
            state={cycle < addedIn ? 'waiting' : cycle === addedIn ? 'busy' : known}
            data-unit="storage"
            data-word={column}
          />
        );
      })}
    </svg>
  );
}

export default function ProductsPanel({
  instruments,
  run,
  frame,
  cycle,
  seek,
}: ViewProps): ReactNode {
  const { subject } = instruments as PrimeInstruments;
  const { shape } = subject;
  const [unit, unitChoice] = useUnitChoice(shape);
  const product = useProduct(subject, run, frame, unit);
  const now = product?.sums.findLast(({ addedIn }) => addedIn <= cycle) ?? product?.sums[0];
  const first = run.phases.find(({ id }) => ['step', 'inversion', 'multiply'].includes(id));
  const toolbar = (
    <>
      {unitChoice}
      {product && now && (
        <Segmented
          label="Pass"
          options={PASSES.map((id) => ({ id, label: PASS_WORDS[id].formula }))}
          value={now.pass}
          onChange={(id) => seek(product.sums.find(({ pass }) => pass === id)!.addedIn)}
        />
      )}
      {product === undefined && first && (
        <Button onClick={() => seek(first.start)}>Go to a product</Button>
      )}
      <Spacer />
      <Legend keys={{ 'In the pipeline': swatch('entered'), 'Being added': swatch('busy') }} />
    </>
  );
  const hasBegun = product && now && now.addedIn <= cycle;
  const caption = hasBegun ? captionOf(shape, product, now) : INTRODUCTION;
  return (
    <Picture title="Partial products" toolbar={toolbar} caption={<RichText text={caption} />}>
      {(room) =>
        product && now ? (
          <PassDrawing
            {...{ shape, room, cycle, seek }}
            sums={product.sums.filter(({ pass }) => pass === now.pass)}
          />
        ) : (
          product === undefined && (
            <p className={styles.idle}>This multiplier has no product here.</p>
          )
        )
      }
    </Picture>
  );
}
