import { useEffect, useRef, useState } from 'react';
import { trackWork } from './idle';
import { mayWriteRun } from './secret-files';

interface Controls {
  readonly signal: AbortSignal;
  onProgress(share: number): void;
}

interface FileWriting {
  /** Null while nothing is being written. */
  readonly percent: number | null;
  /** Resolves to whether the file was written. A cancelled file is no failure. */
  write(work: (controls: Controls) => Promise<void>): Promise<boolean>;
  cancel(): void;
}

/** The writing of a long file from a run, which ends when that run leaves the page. */
export function useFileWriting(run: unknown): FileWriting {
  const [percent, setPercent] = useState<number | null>(null);
  const writing = useRef<AbortController>(null);
  useEffect(() => () => writing.current?.abort(), [run]);
  return {
    percent,
    cancel: () => writing.current?.abort(),
    async write(work) {
      if (!(await mayWriteRun())) return false;
      const { signal } = (writing.current = new AbortController());
      setPercent(0);
      try {
        await trackWork(
          work({ signal, onProgress: (share) => setPercent(Math.floor(100 * share)) }),
        );
        return true;
      } catch (error) {
        if (signal.aborted) return false;
        throw error;
      } finally {
        setPercent(null);
      }
    },
  };
}
