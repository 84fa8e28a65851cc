/** Each processor's part of the scalar, and the tree that adds up their results, from the model. */
import type { Point } from '#math';
import type { Frame } from '#sim';
import { indices, partnersOf, type Architecture } from '../parameters';
import {
  combinerSignal,
  copiedCoordinate,
  flagOf,
  isStepping,
  keySignal,
  remainingSignal,
  routineName,
  stackSignal,
  storageSignal,
} from './signals';

/** A key bit, or a non-zero digit of the τ-NAF, that a processor works through. */
export interface Task {
  readonly processor: number;
  /** Its place among the processor's tasks, from the lowest. The highest is done first. */
  readonly rank: number;
  readonly position: number;
  readonly value: -1 | 0 | 1;
}

export type Progress = 'waiting' | 'working' | 'done';

/** @param started a frame of the cycle that starts the run, when every share is loaded and whole. */
export function tasksOf(fap: Architecture, started: Frame, processor: number): Task[] {
  const ranks = indices(started.number(remainingSignal(fap, processor)));
  if (!fap.koblitz) {
    const key = started.value(keySignal(processor, 'key_q'));
    const lowest = fap.split === 'window' ? processor * fap.window : 0;
    return ranks.map((rank) => ({
      processor,
      rank,
      position: lowest + rank,
      value: (key >> BigInt(rank)) & 1n ? 1 : 0,
    }));
  }
  let position = 0;
  return ranks.map((rank) => {
    const entry = started.number(stackSignal(processor, `entries_q[${rank + 1}]`));
    position += entry % 2 ** fap.gapBits;
    return { processor, rank, position, value: entry >> fap.gapBits ? -1 : 1 };
  });
}

/** Undefined until the task has reached its processor. */
export function progressOf(
  fap: Architecture,
  frame: Frame,
  { processor, rank }: Task,
): Progress | undefined {
  const remaining = frame.number(remainingSignal(fap, processor));
  if (rank < remaining) return 'waiting';
  if (!frame.number('started_q')) return undefined;
  return rank === remaining && isStepping(frame, processor) ? 'working' : 'done';
}

/** What a processor holds once it has added the results of its first `level` partners. */
export interface TreeNode {
  readonly processor: number;
  readonly level: number;
  /** The processors whose parts are in this sum. */
  readonly parts: readonly number[];
  /** The processor's own sum so far and its partner's, or none for a leaf. */
  readonly children: readonly TreeNode[];
}

export function combiningTree(
  fap: Architecture,
  processor = 0,
  level = partnersOf(fap, processor).length,
): TreeNode {
  if (level === 0) return { processor, level, parts: [processor], children: [] };
  const partner = partnersOf(fap, processor)[level - 1];
  const children = [combiningTree(fap, processor, level - 1), combiningTree(fap, partner)];
  return { processor, level, parts: children.flatMap(({ parts }) => parts), children };
}

export function nodesOf(tree: TreeNode): TreeNode[] {
  return [...tree.children.flatMap(nodesOf), tree];
}

/** The signal that counts the partners which a processor has taken over, if it has any. */
export function levelSignal(fap: Architecture, processor: number): string | undefined {
  return partnersOf(fap, processor).length > 0 ? combinerSignal(processor, 'level_q') : undefined;
}

export function nodeProgress(
  fap: Architecture,
  frame: Frame,
  { processor, level }: TreeNode,
): Progress {
  if (!frame.number('started_q')) return 'waiting';
  const signal = levelSignal(fap, processor);
  const copying = Boolean(signal && copiedCoordinate(frame, processor));
  const reached = (signal ? frame.number(signal) : 0) + Number(copying);
  if (level !== reached) return level < reached ? 'done' : 'waiting';
  return copying || routineName(frame, processor) !== 'idle' ? 'working' : 'done';
}

/** The result of an idle processor, in normal basis. */
export function heldPoint(frame: Frame, processor: number): Point {
  const [x, y] = [0, 1].map((address) => frame.value(storageSignal(processor, address)));
  return flagOf(frame, processor, 'infinity') ? null : { x, y };
}
