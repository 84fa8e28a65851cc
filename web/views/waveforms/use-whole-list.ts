/** Only the lines near the visible ones are drawn, but a saved picture needs them all. */
import { useEffect, useRef, useState } from 'react';
import type { Preparation } from '#draw';

export interface WholeList {
  readonly prepared: Preparation;
  /** Set while all lines are wanted. The plot calls it once they have all been replayed. */
  readonly onDrawn: (() => void) | undefined;
}

export function useWholeList(): WholeList {
  const [waiting, setWaiting] = useState<readonly (() => void)[]>([]);
  const latest = useRef(waiting);
  useEffect(() => void (latest.current = waiting));
  // The export then says that the waveforms have left the screen.
  useEffect(() => () => latest.current.forEach((go) => go()), []);

  async function prepared(save: () => Promise<void>): Promise<void> {
    let go: () => void;
    try {
      await new Promise<void>((resolve) => {
        go = resolve;
        setWaiting((others) => [...others, resolve]);
      });
      await save();
    } finally {
      setWaiting((all) => all.filter((each) => each !== go));
    }
  }
  return {
    prepared,
    onDrawn: waiting.length > 0 ? () => waiting.forEach((go) => go()) : undefined,
  };
}
