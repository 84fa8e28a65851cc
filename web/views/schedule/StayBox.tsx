import { memo, type ReactNode } from 'react';
import { firstThatFits, Label, textWidth } from '#draw';
import { headOf, wrapLabel } from './wrap-label';

const PADDING = 3;
const LINE = 13.5;
const THIN_LANE = 19;
/** In less room a formula that is cut short says nothing, so only its result is named. */
const ROOM_FOR_FORMULA = 36;

interface StayBoxProps {
  readonly label: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

function drawLabel({ label, x, y, width, height }: StayBoxProps, room: number): ReactNode {
  const middle = { x: x + width / 2, y: y + height / 2, anchor: 'middle' } as const;
  if (room >= ROOM_FOR_FORMULA) {
    const lines = wrapLabel(label, room, Math.max(1, Math.floor((height - PADDING) / LINE)));
    return lines.map((line, index) => (
      <Label
        key={index}
        {...middle}
        y={middle.y + (index - (lines.length - 1) / 2) * LINE}
        text={line}
        room={room}
      />
    ));
  }
  if (width < LINE) return null;
  const texts = [label, headOf(label)];
  if (textWidth(texts[1]) <= room) return <Label {...middle} text={texts} room={room} />;
  const length = height - 2 * PADDING;
  if (length < ROOM_FOR_FORMULA && !firstThatFits(texts, length)) return null;
  return (
    <g transform={`rotate(-90 ${middle.x} ${middle.y})`}>
      <Label {...middle} text={firstThatFits(texts, length) ?? label} room={length} />
    </g>
  );
}

/** Memoised, as a box often stays the same when the window moves on by whole steps. */
export const StayBox = memo(function StayBox(props: StayBoxProps): ReactNode {
  const { x, y, width, height } = props;
  const gap = width > 8 ? 1.5 : 0;
  const inset = height < THIN_LANE ? 0.5 : 1.5;
  return (
    <>
      <rect
        x={x + gap}
        y={y + inset}
        width={width - 2 * gap}
        height={height - 2 * inset}
        rx={gap ? 4 : 0}
      />
      {drawLabel(props, width - 2 * (gap + PADDING))}
    </>
  );
});
