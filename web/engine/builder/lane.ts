/** A worker that takes one job after another. Ending it is the only way to stop a tool. */
import { proxy, wrap, type Remote } from 'comlink';
import PQueue from 'p-queue';
import { BuildError } from '#base';
import type { BrowserTool } from '#design';
import type { Builder, Program } from '#tools/browser';
import { TIME_LIMITS, TOOL_NAMES } from '#tools/browser/limits';
import type { RequestOptions } from '../backend';
import { abortError, NeedsToolsError } from '../errors';

export interface Toolbox {
  readonly archives: readonly string[];
  programOf(tool: BrowserTool): Promise<Program>;
}

interface Job extends RequestOptions {
  stop(reason: Error): void;
}

function revived(error: Error & Partial<BuildError>): Error {
  const { name, message, file, line } = error as Error & { file?: string; line?: number };
  return name === 'NeedsToolsError' ? new NeedsToolsError() : new BuildError(message, file, line);
}

export class Lane {
  private readonly queue = new PQueue({ concurrency: 1 });
  private running: { worker: Worker; builder: Remote<Builder> } | null = null;
  private job: Job | null = null;
  private watchdog?: ReturnType<typeof setTimeout>;

  /** @param isKept whether the worker outlives its job. One that ends gives its memory back at once. */
  constructor(
    private readonly toolbox: Toolbox,
    private readonly isKept: boolean,
  ) {}

  ask<T>(
    question: (builder: Remote<Builder>) => Promise<T>,
    options: RequestOptions = {},
  ): Promise<T> {
    const { signal } = options;
    return this.queue.add(async () => {
      if (signal?.aborted) throw abortError();
      const settled = new AbortController();
      try {
        return await new Promise<T>((resolve, reject) => {
          const stop = (reason: Error): void => {
            this.end();
            reject(reason);
          };
          this.job = { ...options, stop };
          signal?.addEventListener('abort', () => stop(abortError()), { signal: settled.signal });
          this.watch('other');
          question((this.running ??= this.spawn()).builder).then(resolve, (error) =>
            reject(revived(error)),
          );
        });
      } finally {
        settled.abort();
        clearTimeout(this.watchdog);
        this.job = null;
        if (!this.isKept) this.end();
      }
    });
  }

  private watch(tool: BrowserTool | 'other'): void {
    clearTimeout(this.watchdog);
    const { job } = this;
    const seconds = TIME_LIMITS[tool];
    const message = `${TOOL_NAMES[tool]} was stopped at its limit of ${seconds} s. Look for a loop that never ends, or a huge size. The command line allows more.`;
    if (job) this.watchdog = setTimeout(() => job.stop(new BuildError(message)), seconds * 1000);
  }

  private spawn(): NonNullable<Lane['running']> {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const builder = wrap<Builder>(worker);
    // Messages of a worker that has been ended may still arrive.
    const isCurrent = (): boolean => this.running?.worker === worker;
    worker.addEventListener('error', ({ message = 'its script could not be loaded' }) => {
      if (isCurrent()) this.job?.stop(new Error(`The build stopped unexpectedly: ${message}`));
    });
    const page = {
      programOf: (tool: BrowserTool) => this.toolbox.programOf(tool),
      onRun: (tool: BrowserTool | null) => void (isCurrent() && this.watch(tool ?? 'other')),
      onProgress: (step: string) => void (isCurrent() && this.job?.onProgress?.(step)),
    };
    void builder.start(proxy(page), this.toolbox.archives);
    return { worker, builder };
  }

  private end(): void {
    this.running?.worker.terminate();
    this.running = null;
  }
}
