import { useMemo, useState, type ReactNode } from 'react';
import type { Block } from '../../../wasm/cores/instruments';
import { shortHex, shorten } from '../../../wasm/sim/format';
import { useFrame } from '../../engine';
import type { ViewProps } from '../../state/view';
import { OriginBadge, plainText, RichText, Spacer, type Size } from '../../ui';
import { asButton, Label, Legend, monoCharacters, Picture, Pointable } from '../picture';
import { useAddSignals } from '../waveforms/store';
import { BlockShape } from './BlockShape';
import styles from './Datapath.module.css';
import { BLOCK_PADDING, candidatesFor, chooseFor, LINE_HEIGHT } from './fit-diagram';
import type { Box } from './layout';
import { WirePath } from './WirePath';

const CAPTION_DIGITS = 32;

const KEYS = {
  'In use': (
    <WirePath
      name="key"
      route={[
        [0, 6],
        [16, 6],
      ]}
      direction="right"
      active
    />
  ),
  Idle: (
    <WirePath
      name="key"
      route={[
        [0, 6],
        [16, 6],
      ]}
      direction="right"
      active={false}
    />
  ),
  'Register just changed': <circle className={styles.changed} cx={9} cy={6} r={4.5} />,
};

export default function DatapathPanel({ instruments, run, frame }: ViewProps): ReactNode {
  const { blocks, wires } = instruments.datapath;
  const candidates = useMemo(() => candidatesFor(instruments.datapath), [instruments]);
  const widths = useMemo(() => new Map(run.signals.map(({ name, width }) => [name, width])), [run]);
  const earlier = useFrame(run, Math.max(0, frame.cycle - 1));
  const addSignals = useAddSignals();
  const [pointedId, setPointedId] = useState<string>();
  const pointed = blocks.find(({ id }) => id === pointedId);

  const active = wires.map((wire) => wire.active(frame));
  const inUse = new Set(wires.flatMap(({ from, to }, index) => (active[index] ? [from, to] : [])));
  const hasChanged = ({ shape, signals }: Block): boolean =>
    shape === 'register' &&
    earlier?.cycle === frame.cycle - 1 &&
    signals.some((name) => earlier.value(name) !== frame.value(name));

  function valueOf(name: string, characters: number): string {
    const width = widths.get(name) ?? 1;
    const format = instruments.formats?.find((each) => each.appliesTo(name, width));
    return format
      ? shorten(format.format(frame.value(name), width), characters)
      : shortHex(frame.value(name), width, characters);
  }

  function drawValue(block: Block, { width, height }: Box): ReactNode {
    const place = {
      x: width / 2,
      y: height - 12,
      room: width - 2 * BLOCK_PADDING,
      anchor: 'middle',
    } as const;
    if (block.caption) return <Label {...place} text={block.caption(frame)} />;
    return (
      block.signals.length > 0 && (
        <Label {...place} text={valueOf(block.signals[0], monoCharacters(place.room))} mono />
      )
    );
  }

  function draw(room: Size): ReactNode {
    const { layout, scale } = chooseFor(candidates, room);
    // Wires of one bus overlap, so those in use go on top.
    const drawingOrder = [...wires.keys()].sort((a, b) => Number(active[a]) - Number(active[b]));
    const [width, height] = [Math.floor(layout.width * scale), Math.floor(layout.height * scale)];
    return (
      <svg
        width={width}
        height={height}
        viewBox={`0 0 ${layout.width} ${layout.height}`}
        style={{
          margin: `${Math.max(0, (room.height - height) / 2)}px ${Math.max(0, (room.width - width) / 2)}px 0`,
        }}
        role="group"
        aria-label="Blocks"
      >
        {drawingOrder.map((index) => (
          <WirePath
            key={index}
            name={`${wires[index].from} ${wires[index].to}`}
            route={layout.routes[index]}
            direction={layout.direction}
            active={active[index]}
          />
        ))}
        {blocks.map((block) => {
          const box = layout.boxes.get(block.id) as Box;
          const label = plainText(block.label);
          return (
            <Pointable
              key={block.id}
              target={{ signals: block.signals, ids: [block.id, block.kind] }}
              onPoint={(now) => setPointedId(now ? block.id : undefined)}
              {...asButton(`${label}: add its signals to the waveforms`, () =>
                addSignals(block.signals, label),
              )}
              transform={`translate(${box.x} ${box.y})`}
              className={styles.block}
              data-block={block.id}
              data-unit={block.kind}
              data-active={inUse.has(block.id)}
              data-changed={hasChanged(block)}
            >
              <BlockShape
                shape={block.shape}
                direction={layout.direction}
                width={box.width}
                height={box.height}
              />
              {layout.titles.get(block.id)?.map((line, index) => (
                <Label
                  key={index}
                  x={box.width / 2}
                  y={12 + index * LINE_HEIGHT}
                  text={line}
                  anchor="middle"
                  strong
                  className={styles.title}
                />
              ))}
              {drawValue(block, box)}
              {hasChanged(block) && (
                <circle className={styles.changed} cx={box.width - 1} cy={1} r={4.5} />
              )}
            </Pointable>
          );
        })}
      </svg>
    );
  }

  function describe({ label, signals, caption }: Block): string {
    const value =
      signals.length > 0 ? ` ${signals[0]} = ${valueOf(signals[0], CAPTION_DIGITS)}` : '';
    const more = signals.length > 1 ? `, and ${signals.length - 1} more` : '';
    return `${label}:${caption ? ` ${caption(frame)}.` : ''}${value}${more}`;
  }

  return (
    <Picture
      title="Datapath"
      toolbar={
        <>
          <Legend keys={KEYS} />
          <Spacer />
          <OriginBadge origin="simulated" />
        </>
      }
      caption={
        <RichText
          text={pointed ? describe(pointed) : 'Choose a block to add its signals to the waveforms.'}
        />
      }
    >
      {draw}
    </Picture>
  );
}
