import { useEffect, useState } from 'react';
import {
  heldPoint,
  levelSignal,
  nodesOf,
  partnersOf,
  type Architecture,
  type TreeNode,
} from '#cores/fap';
import { ignoreInterruption, type RunHandle } from '#engine';
import type { Point } from '#math';
import { trackWork } from '#state';
import { findValue } from './use-shares';

export interface Outcome {
  /** In normal basis. */
  readonly point: Point;
  /** The last cycle in which the processor holds it. */
  readonly cycle: number;
}

type Outcomes = ReadonlyMap<TreeNode, Outcome>;

async function outcomeOf(
  run: RunHandle,
  fap: Architecture,
  { processor, level }: TreeNode,
): Promise<Outcome> {
  const overwritten = level < partnersOf(fap, processor).length;
  const replaced =
    overwritten &&
    (await findValue(run, levelSignal(fap, processor)!, level + 1, run.totalCycles, -1));
  const cycle = replaced ? replaced - 1 : run.totalCycles;
  return { cycle, point: heldPoint(await run.frame(cycle), processor) };
}

/** Each node's point, read where the hardware holds it: the next addition overwrites it. */
export function useOutcomes(run: RunHandle, fap: Architecture, tree: TreeNode): Outcomes | null {
  const [known, setKnown] = useState<{ run: RunHandle; outcomes: Outcomes }>();
  useEffect(() => {
    let wanted = true;
    const entries = nodesOf(tree).map(
      async (node) => [node, await outcomeOf(run, fap, node)] as const,
    );
    trackWork(Promise.all(entries)).then(
      (outcomes) => wanted && setKnown({ run, outcomes: new Map(outcomes) }),
      ignoreInterruption,
    );
    return () => void (wanted = false);
  }, [run, fap, tree]);
  return known?.run === run ? known.outcomes : null;
}
