import { useEffect, useState } from 'react';
import { partnersOf, type Architecture } from '../../../wasm/cores/fap/parameters';
import { heldPoint, levelSignal, nodesOf, type TreeNode } from '../../../wasm/cores/fap/instruments/shares';
import type { Point } from '../../../wasm/math/curve';
import { ignoreInterruption, type RunHandle } from '../../engine';
import { trackWork } from '../../state/idle';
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
