/** One drawing function serves the screen and a saved file, so it may use only what both offer. */

export type Pen = Pick<
  CanvasRenderingContext2D,
  | 'fillStyle'
  | 'strokeStyle'
  | 'globalAlpha'
  | 'font'
  | 'textAlign'
  | 'lineDashOffset'
  | 'setLineDash'
  | 'beginPath'
  | 'moveTo'
  | 'lineTo'
  | 'fillRect'
  | 'fillText'
  | 'measureText'
> & { fill(): void; stroke(): void };

/** What a drawing function gets. Coordinates are CSS pixels. */
export interface Surface {
  readonly context: Pen;
  readonly width: number;
  readonly height: number;
  token(name: string): string;
}

/** How each canvas was last drawn, so that a saved picture can draw it again as vectors. */
export const canvasDrawings = new WeakMap<HTMLCanvasElement, (pen: Pen) => void>();

/** From the middle of a line of 11 px text down to its baseline. */
export const BASELINE_PX = 4;
