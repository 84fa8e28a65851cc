import { useMemo, useState, type ReactNode } from 'react';
import type { Block } from '#design';
import { asButton, Hint, Label, Legend, monoCharacters, Picture, Pointable } from '#draw';
import { useFrame } from '#engine';
import { shorten, shortHex, stateNamesOf } from '#sim';
import { useCriticalPath, type ViewProps } from '#state';
import { OriginBadge, plainText, RichText, Spacer, type Size } from '#ui';
import { blocksOnPath } from '../critical-path/blocks';
import { PathBar } from '../critical-path/PathBar';
import { useAddSignals } from '../waveforms/store';
import { BlockShape } from './BlockShape';
import styles from './Datapath.module.css';
import { BLOCK_PADDING, fitDiagram, LINE_HEIGHT } from './fit-diagram';
import { WirePath } from './WirePath';

const CAPTION_DIGITS = 32;
/** Below this, text gets too small to read, and the diagram scrolls instead. */
const MIN_SCALE = 0.85;

/** Shrinks a little where that saves scrolling. */
function scaleFor({ width, height }: Size, room: Size): number {
  const toHeight = room.height / height;
  return Math.max(MIN_SCALE, Math.min(1, room.width / width, toHeight >= MIN_SCALE ? toHeight : 1));
}

const WIRE_KEYS = {
  'In use': (
    <WirePath
      name="key"
      route={[
        [0, 6],
        [16, 6],
      ]}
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
      active={false}
    />
  ),
};
const REGISTER_KEY = {
  'Register just changed': <circle className={styles.changed} cx={9} cy={6} r={4.5} />,
};

export default function DatapathPanel(view: ViewProps): ReactNode {
  const { instruments, run, frame } = view;
  const { blocks, wires } = instruments.datapath;
  const widths = useMemo(() => new Map(run.signals.map(({ name, width }) => [name, width])), [run]);
  const earlier = useFrame(run, Math.max(0, frame.cycle - 1));
  const addSignals = useAddSignals();
  const [pointedId, setPointedId] = useState<string>();
  const pointed = blocks.find(({ id }) => id === pointedId);

  const routed = useCriticalPath(view);
  const critical = useMemo(
    () => blocksOnPath(instruments.datapath, routed?.criticalPath.signals ?? []),
    [instruments, routed],
  );

  const active = wires.map((wire) => wire.active?.(frame) ?? false);
  const inUse = new Set(wires.flatMap(({ from, to }, index) => (active[index] ? [from, to] : [])));
  const hasChanged = ({ shape, signals }: Block): boolean =>
    shape === 'register' &&
    earlier?.cycle === frame.cycle - 1 &&
    signals.some((name) => earlier.value(name) !== frame.value(name));

  function valueOf(name: string, characters: number): string {
    const width = widths.get(name) ?? 1;
    if (frame.value(name) === 0n && width > 4 * characters) return '0';
    const state = stateNamesOf(run.manifest, name)?.[Number(frame.value(name))];
    if (state) return shorten(state, characters);
    const format = instruments.formats?.find((each) => each.appliesTo(name, width));
    return format
      ? shorten(format.format(frame.value(name), width), characters)
      : shortHex(frame.value(name), width, characters);
  }

  function drawValue(block: Block, width: number, y: number): ReactNode {
    const place = {
      x: width / 2,
      y,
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
    const layout = fitDiagram(instruments.datapath, room);
    const box = layout.block;
    const scale = scaleFor(layout, room);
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
            active={active[index]}
          />
        ))}
        {blocks.map((block, place) => {
          const title = layout.titles[place];
          const top = (box.height - title.length * LINE_HEIGHT) / 2;
          const label = plainText(block.label);
          return (
            <Pointable
              key={block.id}
              target={{ signals: block.signals, ids: [block.id, block.kind] }}
              onPoint={(now) => setPointedId(now ? block.id : undefined)}
              {...asButton(`${label}: add its signals to the waveforms`, () =>
                addSignals(block.signals, label),
              )}
              transform={`translate(${layout.corners[place]})`}
              className={styles.block}
              data-block={block.id}
              data-unit={block.kind}
              data-active={inUse.has(block.id) || Boolean(block.active?.(frame))}
              data-critical={critical.has(block.id)}
              data-changed={hasChanged(block)}
            >
              <BlockShape shape={block.shape} width={box.width} height={box.height} />
              {title.map((line, index) => (
                <Label
                  key={index}
                  x={box.width / 2}
                  y={top + index * LINE_HEIGHT}
                  room={box.width - 6}
                  text={line}
                  anchor="middle"
                  strong
                  className={styles.title}
                />
              ))}
              {drawValue(block, box.width, top + title.length * LINE_HEIGHT)}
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
          <Legend
            keys={
              wires.some((wire) => wire.active) ? { ...WIRE_KEYS, ...REGISTER_KEY } : REGISTER_KEY
            }
          />
          <Spacer />
          <OriginBadge origin="simulated" />
        </>
      }
      notice={routed && <PathBar routed={routed} manifest={run.manifest} />}
      caption={
        pointed ? (
          <RichText text={describe(pointed)} />
        ) : (
          <Hint>Choose a block to add its signals to the waveforms.</Hint>
        )
      }
    >
      {draw}
    </Picture>
  );
}
