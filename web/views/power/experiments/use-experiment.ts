/** An experiment goes on while other views are looked at, and its results last as long as their run. */
import { createStore, useStore, type StoreApi } from 'zustand';
import { perObject } from '#base';
import type { RunHandle } from '#engine';
import { messageOf, trackWork } from '#state';

interface Entry<T> {
  readonly result?: T;
  readonly error?: string;
  /** Set while it runs. */
  readonly running?: AbortController;
}

export type Work<T> = (report: (result: T) => void, signal: AbortSignal) => Promise<void>;

export interface Experiment<T> {
  /** The latest, also of one that is under way or was stopped. */
  readonly result?: T;
  readonly error?: string;
  readonly isRunning: boolean;
  start(work: Work<T>): void;
  stop(): void;
}

type Entries = Readonly<Record<string, Entry<unknown>>>;

const storeOf = perObject<RunHandle, StoreApi<Entries>>(() => createStore(() => ({})));

/** Each `kind` runs once at a time. A result shows only under the `settings` that gave it. */
export function useExperiment<T>(run: RunHandle, kind: string, settings: object): Experiment<T> {
  const store = storeOf(run);
  const key = `${kind} ${JSON.stringify(settings)}`;
  const { result, error, running } = useStore(store, (all) => all[key] as Entry<T>) ?? {};
  return {
    result,
    error,
    isRunning: Boolean(running),
    stop: () => running?.abort(),
    start(work) {
      for (const [other, entry] of Object.entries(store.getState()))
        if (other.startsWith(`${kind} `)) entry.running?.abort();
      const own = new AbortController();
      const signal = AbortSignal.any([own.signal, run.lifetime]);
      function update(change: Entry<T>): void {
        const entry = store.getState()[key];
        if (entry.running === own) store.setState({ [key]: { ...entry, ...change } });
      }
      store.setState({ [key]: { running: own } });
      void trackWork(
        work((latest) => update({ result: latest }), signal)
          .catch((failure: unknown) => signal.aborted || update({ error: messageOf(failure) }))
          .finally(() => update({ running: undefined })),
      );
    },
  };
}
