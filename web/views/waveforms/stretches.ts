/** From the tiles of one signal to what can be told apart on screen. */
import type { Piece } from '#draw';
import { indexAt, stretchValue, type Wave } from '#sim';

/** `busy` stands for changes that are too close together to draw one by one. */
export interface Stretch {
  readonly from: number;
  to: number;
  readonly content: bigint | 'busy' | 'unread';
}

function append(stretches: Stretch[], from: number, to: number, content: Stretch['content']): void {
  const last = stretches.at(-1);
  if (last?.content === content) last.to = to;
  else stretches.push({ from, to, content });
}

/** A value that lasts less than `minCycles` becomes busy, so even a lone pulse leaves a mark. */
export function stretchesOf(pieces: readonly Piece<Wave>[], minCycles: number): Stretch[] {
  const joined: Stretch[] = [];
  for (const piece of pieces) {
    if (!piece.tile) {
      append(joined, piece.from, piece.to, 'unread');
      continue;
    }
    const { starts, busy } = piece.tile.data;
    const first = indexAt(starts.length, (index) => starts[index], piece.from);
    for (let index = first; index < starts.length && starts[index] < piece.to; index++) {
      const from = Math.max(starts[index], piece.from);
      const to = Math.min(starts[index + 1] ?? piece.to, piece.to);
      // Making a value is costly, but one that touches the piece's end may go on in the next.
      const mayShow = to - from >= minCycles || index === first || to === piece.to;
      append(
        joined,
        from,
        to,
        mayShow && !busy[index] ? stretchValue(piece.tile.data, index) : 'busy',
      );
    }
  }
  const visible: Stretch[] = [];
  for (const { from, to, content } of joined) {
    append(
      visible,
      from,
      to,
      typeof content === 'bigint' && to - from < minCycles ? 'busy' : content,
    );
  }
  return visible;
}
