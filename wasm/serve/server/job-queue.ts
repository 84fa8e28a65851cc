import PQueue from 'p-queue';
import { HttpError, type Job } from './http';

/** Runs a few jobs at a time, and refuses more than a bounded number of waiting ones. */
export class JobQueue {
  private readonly queue: PQueue;

  constructor(
    concurrency: number,
    private readonly maxWaiting: number,
  ) {
    this.queue = new PQueue({ concurrency });
  }

  /** Throws at once when the queue is full. */
  admit<T>(job: Job<T>): Job<T> {
    if (this.queue.size >= this.maxWaiting) {
      throw new HttpError(
        503,
        `${this.maxWaiting} builds are waiting already. Try again in a moment.`,
      );
    }
    return (signal, onProgress) => {
      if (this.queue.pending >= this.queue.concurrency)
        onProgress('Waiting for another build to finish');
      return this.queue.add(() => job(signal, onProgress), { signal });
    };
  }
}
