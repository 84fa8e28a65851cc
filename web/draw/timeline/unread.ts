/** Cycles that have not been replayed yet must not pass for quiet ones. */
import type { Surface } from '../picture/surface';
import type { Piece } from './tile-cache';
import { spanOf } from './viewport';

/** "Replaying: 40%" until all the pieces have a tile, then null. */
export function replayProgress(pieces: readonly Piece<unknown>[]): string | null {
  if (pieces.every(({ tile }) => tile)) return null;
  const cycles = (some: typeof pieces): number => some.reduce((sum, each) => sum + spanOf(each), 0);
  const share = cycles(pieces.filter(({ tile }) => tile)) / cycles(pieces);
  return `Replaying: ${Math.floor(100 * share)}%`;
}

export function drawUnread(
  { context, token }: Surface,
  left: number,
  right: number,
  y: number,
): void {
  const { strokeStyle } = context;
  context.strokeStyle = token('--border-strong');
  context.setLineDash([1, 5]);
  context.lineDashOffset = left;
  context.beginPath();
  context.moveTo(left, Math.floor(y) + 0.5);
  context.lineTo(right, Math.floor(y) + 0.5);
  context.stroke();
  context.setLineDash([]);
  context.strokeStyle = strokeStyle;
}
