import { useMemo } from 'react';
import {
  architectureOf,
  indices,
  tasksOf,
  type Architecture,
  type FapParameters,
  type Task,
} from '#cores/fap';
import { useFrame, type RunHandle } from '#engine';
import { SETUP } from '#lib';
import type { ViewProps } from '#state';

export function startCycle({ phases }: RunHandle): number {
  return phases.find(({ id }) => id === SETUP.id)?.start ?? 0;
}

/** Each processor's tasks, as the hardware holds them when the run starts. Null while loading. */
export function useShares({ configuration, run }: ViewProps): {
  fap: Architecture;
  shares: Task[][] | null;
} {
  const fap = useMemo(
    () => architectureOf(configuration.parameters as FapParameters),
    [configuration],
  );
  const started = useFrame(run, startCycle(run));
  const shares = useMemo(
    () => started && indices(fap.processors).map((processor) => tasksOf(fap, started, processor)),
    [fap, started],
  );
  return { fap, shares };
}

export function describeShare({ koblitz }: Architecture, count: number): string {
  return `${count} ${koblitz ? 'non-zero digit' : 'bit'}${count === 1 ? '' : 's'}`;
}

/** The nearest cycle after or before `origin` in which a signal takes the value. */
export function findValue(
  run: RunHandle,
  name: string,
  value: number,
  origin: number,
  direction: 1 | -1,
): Promise<number | null> {
  const { width } = run.signals.find((signal) => signal.name === name)!;
  return run.find({ slice: { name, low: 0, width }, value: BigInt(value) }, origin, direction);
}
