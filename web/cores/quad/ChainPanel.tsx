/** The addition chain of the Itoh-Tsujii inversion, and the cycles that each entry takes. */
import type { ReactNode } from 'react';
import type { ChainProbe, QuadInstruments } from '#cores/quad';
import { Label, Legend, Picture } from '#draw';
import { counted, sum } from '#lib';
import { shortHex, type Frame } from '#sim';
import type { ViewProps } from '#state';
import { Button, RichText, Spacer, type Size } from '#ui';
import styles from './Chain.module.css';
import { ChainRow, ENTRY, type Columns } from './ChainRow';

const HEADER = 24;
const VALUE_CHARACTERS = 18;

function columnsOf(room: Size, rows: number, cycles: number): Columns {
  const formulaLeft = ENTRY.left + ENTRY.width + 10;
  const formulaRoom = room.width < 500 ? 140 : 180;
  const left = formulaLeft + formulaRoom + 4;
  const cycleWidth = Math.min(48, (room.width - left - 4) / cycles);
  const rowHeight = Math.max(24, Math.min(40, Math.floor((room.height - HEADER - 2) / rows)));
  return {
    width: room.width,
    rowHeight,
    formulaLeft,
    formulaRoom,
    x: (cycle) => left + cycle * cycleWidth,
  };
}

function caption(
  { links, cascade, productCycles, read }: ChainProbe,
  frame: Frame,
  bits: number,
): string {
  const [symbol, base, part] =
    cascade.squaringsPerLink === 2 ? ['α', 4, 'quad'] : ['β', 2, 'squarer'];
  const at = read(frame);
  if (!at) {
    return `With ${symbol}_{j} = a^{${base}ʲ − 1}, each entry doubles j or adds 1 to it, at the price of one product. The last leads to a^{−1}.`;
  }
  const { name, passes } = links[at.link];
  const value = (signal: string): string => shortHex(frame.value(signal), bits, VALUE_CHARACTERS);
  if (at.cycle >= passes.length && at.cycle < passes.length + productCycles - 1)
    return `The multiplier works on ${name}.`;
  if (at.cycle >= passes.length) return `The multiplier forms ${name} = ${value('u_alu.product')}.`;
  return `Pass ${at.cycle + 1} of ${passes.length} towards ${name}: ${counted(passes[at.cycle], part)} take ${value('u_alu.base')} to ${value('u_alu.power')}.`;
}

export default function ChainPanel({
  instruments,
  configuration,
  run,
  frame,
  seek,
}: ViewProps): ReactNode {
  const { chain } = instruments as QuadInstruments;
  const { links, cascade, productCycles } = chain;
  const lengths = links.map(({ passes }) => passes.length + productCycles);
  const starts = lengths.map((_, index) => sum(lengths.slice(0, index)));
  const cycles = sum(lengths);
  const end = run.phases.find(({ id }) => id === 'inversion')?.end ?? 0;
  const at = chain.read(frame);
  const stateOf = (index: number): 'known' | 'current' | 'ahead' => {
    if (!at) return frame.cycle >= end ? 'known' : 'ahead';
    if (index === at.link) return 'current';
    return index < at.link ? 'known' : 'ahead';
  };
  const key = (unit: string): ReactNode => (
    <rect data-unit={unit} className={styles.cell} width={16} height={12} rx={3} />
  );
  const part = cascade.squaringsPerLink === 2 ? 'quads' : 'squarers';

  const toolbar = (
    <>
      <Button onClick={() => seek(end - cycles)}>Go to the inversion</Button>
      <Spacer />
      <Legend
        keys={{ [`Pass through so many ${part}`]: key('squarer'), Product: key('multiplier') }}
      />
    </>
  );
  const draw = (room: Size): ReactNode => {
    const columns = columnsOf(room, links.length, cycles);
    const { x, rowHeight } = columns;
    const middle = (index: number): number => HEADER + (index + 0.5) * rowHeight;
    const centre = ENTRY.left + ENTRY.width / 2;
    return (
      <svg width={room.width} height={HEADER + links.length * rowHeight + 2}>
        <Label x={centre} y={HEADER / 2} text="j" anchor="middle" muted />
        <Label
          x={columns.formulaLeft}
          y={HEADER / 2}
          text={counted(links.length, 'product')}
          muted
        />
        <Label x={x(0)} y={HEADER / 2} text={counted(cycles, 'cycle')} muted />
        {links.map((link, index) => (
          <ChainRow
            key={index}
            {...{
              link,
              columns,
              start: starts[index],
              middle: middle(index),
              state: stateOf(index),
            }}
            productCycles={productCycles}
            onSelect={() => seek(end - cycles + starts[index])}
          />
        ))}
        {links.slice(1).map(({ addends }, above) => {
          const [top, bottom] = [
            middle(above) + ENTRY.height / 2,
            middle(above + 1) - ENTRY.height / 2,
          ];
          const step = addends && (addends[0] === addends[1] ? '×2' : '+1');
          return (
            <g key={above} pointerEvents="none">
              <path className={styles.arc} d={`M${centre},${top}V${bottom}`} />
              {step && <Label x={2} y={middle(above + 1)} text={step} muted />}
            </g>
          );
        })}
        {at && (
          <rect
            className={styles.cursor}
            x={x(starts[at.link] + at.cycle)}
            y={middle(at.link) - 11}
            width={x(1) - x(0)}
            height={22}
            rx={Math.min(4, (x(1) - x(0)) / 4)}
          />
        )}
      </svg>
    );
  };
  const text = caption(chain, frame, configuration.operation.resultBits);
  return (
    <Picture title="Addition chain" toolbar={toolbar} caption={<RichText text={text} />}>
      {draw}
    </Picture>
  );
}
