import { textWidth } from '#draw';

/** After `=` or an arrow: what follows is the right-hand side. */
const ASSIGNMENT = /^(.+? [=←]) (.+)$/;

const COMMAND = /^[a-z]{2,}(?=:? [a-z\d])/i;

function tighten(formula: string): string {
  return formula.replace(/ ([+−⊕]) /g, '$1');
}

/** The name of an operation's result, or of its command. A bare formula has no shorter form. */
export function headOf(label: string): string {
  return ASSIGNMENT.exec(label)?.[1].slice(0, -2) ?? COMMAND.exec(label)?.[0] ?? label;
}

function fill(text: string, room: number): string[] {
  const lines: string[] = [];
  for (const piece of text.split(/(?<=[ ·+])(?![^{]*\})/)) {
    const last = lines.at(-1);
    if (last !== undefined && textWidth((last + piece).trimEnd()) <= room)
      lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines;
}

/** Breaks a formula into at most `most` lines. Only the last may be too long. */
export function wrapLabel(label: string, room: number, most: number): string[] {
  const [, head, tail] = ASSIGNMENT.exec(label) ?? [];
  const ways = [
    [label],
    ...(head
      ? [
          [head, tail],
          [head, tighten(tail)],
          [head, ...fill(tighten(tail), room)],
        ]
      : []),
    fill(tighten(label), room),
  ];
  const fits = (lines: string[]): boolean =>
    lines.length <= most && lines.every((line) => textWidth(line.trimEnd()) <= room);
  const lines = ways.find(fits) ?? ways[ways.length - 1];
  return [...lines.slice(0, most - 1), lines.slice(most - 1).join('')]
    .map((line) => line.trimEnd())
    .filter(Boolean);
}

/** About the least room in which a formula fits on two lines. */
export function twoLineWidth(label: string): number {
  return textWidth(tighten(ASSIGNMENT.exec(label)?.[2] ?? label));
}
