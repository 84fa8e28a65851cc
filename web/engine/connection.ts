/** The page's line to one worker. Every request settles, even if the worker never answers. */
import { wrap, type Endpoint, type Remote } from 'comlink';
import { abortError, CrashError } from './errors';
import type { Session } from './session';

export interface WorkerLike extends Endpoint {
  terminate(): void;
}

export class Connection {
  private readonly session: Remote<Session>;
  private readonly open = new Set<(error: Error) => void>();
  private readonly crashListeners = new Set<(error: Error) => void>();
  private ended: Error | null = null;
  private jobs = 0;
  /** How many runs the worker has been through. */
  resets = 0;

  constructor(private readonly worker: WorkerLike) {
    this.session = wrap<Session>(worker);
    const crash = (event: Event): void => {
      // A script that failed to load gives an event without a message.
      const cause = (event as ErrorEvent).message ?? 'its script could not be loaded';
      const error = new CrashError(`The simulation stopped unexpectedly: ${cause}`);
      if (this.isAlive) this.end(error);
      for (const listener of this.crashListeners) listener(error);
      this.crashListeners.clear();
    };
    worker.addEventListener('error', crash);
    worker.addEventListener('messageerror', crash);
  }

  get isAlive(): boolean {
    return this.ended === null;
  }

  newJob(): number {
    return ++this.jobs;
  }

  ask<T>(
    question: (session: Remote<Session>, job: number) => Promise<T>,
    signal?: AbortSignal,
    job = this.newJob(),
  ): Promise<T> {
    if (this.ended) return Promise.reject(this.ended);
    if (signal?.aborted) return Promise.reject(abortError());
    const settled = new AbortController();
    let fail: (error: Error) => void;
    return new Promise<T>((resolve, reject) => {
      this.open.add((fail = reject));
      const onAbort = (): void => {
        this.cancel(job);
        reject(abortError());
      };
      signal?.addEventListener('abort', onAbort, { signal: settled.signal });
      question(this.session, job).then(resolve, reject);
    }).finally(() => {
      settled.abort();
      this.open.delete(fail);
    });
  }

  cancel(job: number): void {
    if (this.isAlive) void this.session.cancel(job);
  }

  onCrash(listener: (error: Error) => void): () => void {
    if (this.ended instanceof CrashError) listener(this.ended);
    else this.crashListeners.add(listener);
    return () => this.crashListeners.delete(listener);
  }

  /** Ends the run but keeps the worker, which can then take another. */
  reset(): void {
    this.resets++;
    this.crashListeners.clear();
    for (const fail of this.open) fail(abortError());
    if (this.isAlive) void this.session.forget();
  }

  close(): void {
    this.crashListeners.clear();
    if (this.isAlive) this.end(abortError());
  }

  private end(reason: Error): void {
    this.ended = reason;
    this.worker.terminate();
    for (const fail of this.open) fail(reason);
  }
}
