/** The word multiplier as a square of limbs, with a DSP block for each tile that needs one. */
import type { ReactNode } from 'react';
import { multiplierScope, type PrimeInstruments, type Shape } from '#cores/prime';
import { Legend, Picture } from '#draw';
import { mask } from '#math';
import type { Frame } from '#sim';
import type { ViewProps } from '#state';
import { RichText, Spacer, type Size } from '#ui';
import { Cell, swatch } from './Cell';
import { useUnitChoice } from './UnitChoice';

const CELL = { minHeight: 19, maxHeight: 52, maxWidth: 170 };

function captionOf({ width, limbs, limbBits, method, dspEach }: Shape): string {
  const cut = `A word of ${width} bits is cut into ${limbs} limbs of ${limbBits}, which fit a DSP block.`;
  return method === 'karatsuba'
    ? `${cut} x_{i}y_{j} + x_{j}y_{i} is (x_{i} − x_{j})(y_{j} − y_{i}) + x_{i}y_{i} + x_{j}y_{j}, so ${dspEach} blocks do the work of ${limbs ** 2}.`
    : `${cut} Schoolbook spends one on each of the ${dspEach} tiles.`;
}

function Tiles({
  shape,
  frame,
  scope,
  room,
}: {
  shape: Shape;
  frame: Frame;
  scope: string;
  room: Size;
}): ReactNode {
  const { limbs, limbBits, method } = shape;
  const width = Math.min(CELL.maxWidth, room.width / (limbs + 1));
  const height = Math.max(
    CELL.minHeight,
    Math.min(CELL.maxHeight, Math.floor(room.height / (limbs + 1))),
  );
  const box = (row: number, column: number) => ({
    x: (column + 1) * width,
    y: (row + 1) * height,
    width,
    height,
  });
  const indices = Array.from({ length: limbs }, (_, index) => index);
  const isIdle = frame.value(`${scope}.x`) === 0n && frame.value(`${scope}.y`) === 0n;

  function limb(name: string, index: number): ReactNode {
    const value = (frame.value(`${scope}.${name}`) >> BigInt(index * limbBits)) & mask(limbBits);
    const place = name === 'x' ? box(index, -1) : box(-1, index);
    return (
      <Cell
        key={name + index}
        box={place}
        names={[`${name}_{${index}}`]}
        value={value}
        state="done"
        data-unit="storage"
      />
    );
  }

  function tile(i: number, j: number): ReactNode {
    const common = { box: box(i, j), 'data-tile': `${i},${j}` };
    const product = (kind: string): bigint =>
      frame.value(`${scope}.gen_row[${i}].gen_tile[${j}].gen_${kind}.product`);
    const state = isIdle ? 'done' : 'busy';
    if (method === 'schoolbook' || i === j)
      return (
        <Cell
          key={`${i},${j}`}
          {...common}
          names={[`x_{${i}}·y_{${j}}`, '×']}
          value={product('plain')}
          state={state}
        />
      );
    if (i > j)
      return (
        <Cell
          key={`${i},${j}`}
          {...common}
          names={[`x_{${j}}y_{${j}} + x_{${i}}y_{${i}}`, 'a sum', '+']}
          state="dropped"
        />
      );
    const name = `(x_{${i}} − x_{${j}})(y_{${j}} − y_{${i}})`;
    const value = BigInt.asIntN(2 * limbBits + 1, product('differences'));
    return (
      <Cell
        key={`${i},${j}`}
        {...common}
        names={[name, 'Δx·Δy', '×']}
        value={value}
        state={state}
      />
    );
  }

  return (
    <svg width={(limbs + 1) * width} height={(limbs + 1) * height} data-unit="multiplier">
      {['x', 'y'].flatMap((name) => indices.map((index) => limb(name, index)))}
      {indices.flatMap((i) => indices.map((j) => tile(i, j)))}
    </svg>
  );
}

export default function TilesPanel({ instruments, frame }: ViewProps): ReactNode {
  const { shape } = (instruments as PrimeInstruments).subject;
  const [unit, unitChoice] = useUnitChoice(shape);
  const saved = shape.method === 'karatsuba' && { 'Needs none': swatch('dropped') };
  const toolbar = (
    <>
      {unitChoice}
      <Spacer />
      <Legend keys={{ 'A DSP block at work': swatch('busy'), ...saved }} />
    </>
  );
  return (
    <Picture title="DSP blocks" toolbar={toolbar} caption={<RichText text={captionOf(shape)} />}>
      {(room) => <Tiles {...{ shape, frame, room }} scope={`${multiplierScope(unit)}.u_word`} />}
    </Picture>
  );
}
