import { memo, type ReactNode } from 'react';
import { firstThatFits, Label, textWidth } from '../picture';

const PADDING = 3;
const TWO_LINES = 32;
const SHORTEST_CUT = 30;

interface StayBoxProps {
  readonly label: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A formula on one line, on two, or else only the name of its result. */
function linesOf(label: string, room: number, height: number): string[] {
  if (textWidth(label) <= room) return [label];
  const [, head, tail] = /^(.+? [=←]) (.+)$/.exec(label) ?? /^(\S+) (.+)$/.exec(label) ?? [];
  if (!head) return room < SHORTEST_CUT ? [] : [label];
  if (height >= TWO_LINES && textWidth(head) <= room && room >= SHORTEST_CUT) {
    return [head, firstThatFits([tail], room) ?? tail.replace(/ ([+−⊕]) /g, '$1')];
  }
  if (room >= 2 * SHORTEST_CUT) return [label];
  const result = firstThatFits([head.replace(/ [=←]$/, '')], room);
  return result ? [result] : [];
}

/** Memoised, as a wide window has thousands and a step changes none. */
export const StayBox = memo(function StayBox({
  label,
  x,
  y,
  width,
  height,
}: StayBoxProps): ReactNode {
  const gap = width > 8 ? 1.5 : 0;
  const room = width - 2 * (gap + PADDING);
  const lines = linesOf(label, room, height);
  return (
    <>
      <rect x={x + gap} y={y + 1.5} width={width - 2 * gap} height={height - 3} rx={gap ? 4 : 0} />
      {lines.map((line, index) => (
        <Label
          key={index}
          x={x + width / 2}
          y={y + height / 2 + (index - (lines.length - 1) / 2) * 14}
          text={line}
          room={room}
          anchor="middle"
        />
      ))}
    </>
  );
});
