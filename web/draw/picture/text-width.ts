import { memoise } from '#base';
import { scriptRuns } from '#ui';

export interface Type {
  /** In pixels; 11 unless given. */
  readonly size?: number;
  readonly strong?: boolean;
  readonly mono?: boolean;
}

export const SMALLEST_TEXT = 11;
const SCRIPT_SCALE = 0.75;

let ruler: CanvasRenderingContext2D | null = null;

function measure(text: string, { size = SMALLEST_TEXT, strong, mono }: Type): number {
  const context = (ruler ??= document.createElement('canvas').getContext('2d'));
  if (!context) return text.length * size;
  const family = getComputedStyle(document.body).getPropertyValue(mono ? '--font-mono' : '--font');
  context.font = `${strong ? 600 : 400} ${size}px ${family}`;
  // The page sets tabular figures, which a canvas cannot: there every digit is as wide as 0.
  return scriptRuns(text.replace(/\d/g, '0')).reduce(
    (sum, run) =>
      sum + context.measureText(run.text).width * (run.script === 'normal' ? 1 : SCRIPT_SCALE),
    0,
  );
}

/** The width of a label on screen, with its subscripts and superscripts. */
export const textWidth = memoise(
  (text: string, type: Type = {}): number => Math.ceil(measure(text, type)),
  ([text, type]) => `${type?.size} ${type?.strong} ${type?.mono} ${text}`,
);

export function firstThatFits(
  texts: readonly string[],
  room: number,
  type?: Type,
): string | undefined {
  return texts.find((text) => textWidth(text, type) <= room);
}

/** Cuts a label short, never inside a subscript or superscript. */
export function shorten(text: string, room: number, type?: Type): string {
  if (textWidth(text, type) <= room) return text;
  const pieces = text.match(/[_^]\{[^{}]*\}|./gu) ?? [];
  const cuts = pieces.map(
    (_, index) =>
      `${pieces
        .slice(0, pieces.length - index)
        .join('')
        .trimEnd()}…`,
  );
  return firstThatFits(cuts, room, type) ?? '';
}

/** How many characters of the monospaced face fit. */
export function monoCharacters(room: number): number {
  return Math.floor((room * 10) / textWidth('0'.repeat(10), { mono: true }));
}
