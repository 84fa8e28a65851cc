import { type ReactNode } from 'react';
import type { Panel, ViewProps } from '#state';
import { SchedulePuzzle } from '#views';
import { progressIn, record, useProgress } from './progress';

export const PUZZLE_VIEW = 'puzzle';

/** The schedule puzzle for the design on screen, with its board kept in the lesson's progress. */
export function puzzlePanel(slug: string): Panel {
  function Puzzle({ configuration: { parameters } }: ViewProps): ReactNode {
    const segments = Math.max(2, Number(parameters.segments ?? 5));
    const patterns = Number(parameters.patterns ?? 3);
    const board = `${segments},${patterns}`;
    const order = useProgress((all): number[] | undefined => progressIn(all, slug).boards[board]);
    return (
      <SchedulePuzzle
        segments={segments}
        patterns={patterns}
        order={order}
        onOrder={(next) => record(slug, ({ boards }) => ({ boards: { ...boards, [board]: next } }))}
      />
    );
  }
  return { id: PUZZLE_VIEW, label: 'Puzzle', Component: Puzzle };
}
