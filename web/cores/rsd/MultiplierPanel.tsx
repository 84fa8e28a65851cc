import type { ReactNode } from 'react';
import {
  iterationLabel,
  readDigits,
  readIssued,
  readPipeline,
  sliceOf,
  stageNames,
  type Iteration,
  type SignedDigits,
} from '#cores/rsd';
import { asButton, Label } from '#draw';
import type { ViewProps } from '#state';
import { NUMBER_ROW, NumberRow } from './DigitStrip';
import styles from './Rsd.module.css';
import { UnitPicture, type Episode } from './UnitPicture';

const TITLE = 20;
const AXIS = 20;
const GAP = 20;
const ROOMY_CELL = 38;
const PIPELINE_WIDTH = 132;
/** Below this width the blocks' outputs go under the iterations and the pipeline. */
const NARROW = 600;

interface Part {
  readonly episode: Episode;
  readonly width: number;
  readonly height: number;
}

function caption({ shape: { block, pairs } }: Episode): string {
  return `x and y are cut into ${pairs} pieces of ${2 * block} digits. Combined = High·2^{${2 * block}} + (Middle + carry terms·2^{${block}} − High − Low)·2^{${block}} + Low. Polynomials need no carry terms; but two integer halves can sum to ${block + 1} digits, and Middle takes only ${block}.`;
}

/** Iterations enter one a cycle from the first, so an iteration's index is that of its frame. */
function iterationsOf({ frames }: Episode): Iteration[] {
  return frames.map(readIssued).filter((iteration) => iteration !== null);
}

function Iterations({ episode, width, height, seek }: Part & Pick<ViewProps, 'seek'>): ReactNode {
  const { shape, frames, now } = episode;
  const cell = (Math.min(width, height - TITLE) - AXIS) / shape.pairs;
  const indices = Array.from({ length: shape.pairs }, (_, index) => index);
  const inFlight = new Set(
    readPipeline(frames[now], shape).map((each) => each && iterationLabel(each)),
  );
  return (
    <>
      <Label x={0} y={TITLE / 2} text="Iterations, in order" strong />
      {indices.map((index) => (
        <g key={index}>
          <Label
            x={AXIS + (index + 0.5) * cell}
            y={TITLE + AXIS / 2}
            text={`y_{${index}}`}
            anchor="middle"
            muted
          />
          <Label x={0} y={TITLE + AXIS + (index + 0.5) * cell} text={`x_{${index}}`} muted />
        </g>
      ))}
      {iterationsOf(episode).map((iteration, order) => {
        const [x, y] = [AXIS + iteration.j * cell, TITLE + AXIS + iteration.i * cell];
        const state = inFlight.has(iterationLabel(iteration))
          ? 'busy'
          : order < now
            ? 'done'
            : 'waiting';
        return (
          <g
            key={order}
            className={styles.cell}
            data-state={state}
            data-current={order === now}
            {...asButton(`Iteration ${order + 1}`, () => seek(frames[order].cycle))}
          >
            <rect x={x + 1} y={y + 1} width={cell - 2} height={cell - 2} rx={4} />
            <Label
              x={x + cell / 2}
              y={y + cell / 2}
              text={state !== 'done' ? `${order + 1}` : cell < ROOMY_CELL ? '✓' : `${order + 1} ✓`}
              anchor="middle"
              muted={state === 'waiting'}
            />
          </g>
        );
      })}
    </>
  );
}

function Pipeline({ episode: { shape, frames, now }, width, height }: Part): ReactNode {
  const pitch = (height - TITLE) / shape.stages;
  const held = readPipeline(frames[now], shape);
  return (
    <>
      <Label x={0} y={TITLE / 2} text="Pipeline" strong />
      {stageNames(shape).map((name, stage) => {
        const iteration = held[stage];
        const y = TITLE + stage * pitch;
        return (
          <g
            key={name}
            className={styles.cell}
            data-state={iteration ? 'busy' : 'waiting'}
            data-stage={stage}
          >
            <rect x={0.5} y={y + 1} width={width - 1} height={pitch - 2} rx={4} />
            <Label x={6} y={y + pitch / 2} text={name} muted={!iteration} />
            {iteration && (
              <Label
                x={width - 6}
                y={y + pitch / 2}
                text={iterationLabel(iteration)}
                anchor="end"
                strong
              />
            )}
          </g>
        );
      })}
    </>
  );
}

function Outputs({ episode: { shape, frames, now }, width, height }: Part): ReactNode {
  const { block } = shape;
  const [inBlocks, combined] = readPipeline(frames[now], shape).slice(-2);
  const rows = [
    { name: 'Low', net: 'low', length: 2 * block + 1, of: inBlocks },
    { name: 'Middle', net: 'middle', length: 2 * block + 1, of: inBlocks },
    { name: 'High', net: 'high', length: 2 * block + 1, of: inBlocks },
    { name: 'Carry terms', net: 'carry_terms', length: block + 2, of: inBlocks },
    { name: 'Combined', net: 'partial', length: 4 * block + 1, of: combined },
  ];
  const pitch = (height - TITLE) / rows.length;
  return (
    <>
      <Label x={0} y={TITLE / 2} text={`Out of the three ${block}-digit blocks`} strong />
      {rows.map(({ name, net, length, of }, row) => {
        const [signal, y] = [`u_multiplier.${net}`, TITLE + row * pitch];
        if (!of)
          return <Label key={net} x={0} y={y + 8} text={`${name}: none in this cycle`} muted />;
        const digits = readDigits(frames[now], signal, length);
        return (
          <NumberRow
            key={net}
            name={`${name}, ${iterationLabel(of)}`}
            {...{ signal, digits, y, width }}
            x={0}
          />
        );
      })}
    </>
  );
}

/** The accumulator's two registers, put side by side at their weights. */
function accumulated(episode: Episode): { name: string; digits: SignedDigits } {
  const { shape, frames, now } = episode;
  const piece = 2 * shape.block;
  const [columnLength, settledLength] = [2 * piece + 5, (2 * shape.pairs - 2) * piece];
  const length = settledLength + columnLength;
  const last = iterationsOf(episode)
    .slice(0, Math.max(0, now - shape.stages))
    .at(-1);
  if (!last) return { name: 'Accumulator', digits: { plus: 0n, minus: 0n, length } };
  const weight = (last.i + last.j) * piece;
  const column = readDigits(frames[now], 'u_multiplier.u_accumulator.column_q', columnLength);
  const settled = readDigits(frames[now], 'u_multiplier.u_accumulator.settled_q', settledLength);
  const low = sliceOf(settled, settledLength - weight, weight);
  const [plus, minus] = (['plus', 'minus'] as const).map(
    (side) => (column[side] << BigInt(weight)) | low[side],
  );
  return { name: `Accumulator, up to ${iterationLabel(last)}`, digits: { plus, minus, length } };
}

function Multiplier({
  episode,
  width,
  height: room,
  seek,
}: Part & Pick<ViewProps, 'seek'>): ReactNode {
  const narrow = width < NARROW;
  const least = TITLE + Math.max(5 * NUMBER_ROW.height, 17 * episode.shape.stages);
  const height = narrow ? least : Math.max(least, Math.min(340, room - NUMBER_ROW.height - 10));
  const gridWidth = Math.min(height - TITLE, narrow ? width - PIPELINE_WIDTH - GAP : 0.3 * width);
  const outputs = narrow
    ? { x: 0, y: height + 10 }
    : { x: gridWidth + PIPELINE_WIDTH + 2 * GAP, y: 0 };
  const bottom = outputs.y + height + 8;
  return (
    <svg width={width} height={bottom + NUMBER_ROW.height} data-unit="multiplier">
      <Iterations {...{ episode, height, seek }} width={gridWidth} />
      <g transform={`translate(${gridWidth + GAP},0)`}>
        <Pipeline {...{ episode, height }} width={PIPELINE_WIDTH} />
      </g>
      <g transform={`translate(${outputs.x},${outputs.y})`}>
        <Outputs {...{ episode, height }} width={width - outputs.x} />
      </g>
      <NumberRow
        {...accumulated(episode)}
        signal="u_multiplier.u_accumulator.column_q"
        x={0}
        y={bottom}
        width={width}
      />
    </svg>
  );
}

export default function MultiplierPanel(view: ViewProps): ReactNode {
  return (
    <UnitPicture
      view={view}
      unit="multiplier"
      title="Iterative Karatsuba multiplier"
      caption={caption}
    >
      {(episode, room) => <Multiplier episode={episode} seek={view.seek} {...room} />}
    </UnitPicture>
  );
}
