/** A run that gave no result, and its waveforms up to where it stopped. */
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { dumpStoppedRun, type RunRequest, type Stop } from '#engine';
import { mayWriteRun, messageOf, showToast, trackWork } from '#state';
import { Button, download, formatCount, Notice } from '#ui';
import { MessageList } from './RtlMessages';
import styles from './Status.module.css';

/** The whole of a run that reached the cycle limit can be gigabytes. */
const TAIL_CYCLES = 10_000;

export function StoppedNotice({ stop, request }: { stop: Stop; request: RunRequest }): ReactNode {
  const [percent, setPercent] = useState<number | null>(null);
  const writing = useRef<AbortController>(null);
  useEffect(() => () => writing.current?.abort(), [request]);

  async function save(from: number): Promise<void> {
    if (!(await mayWriteRun())) return;
    const { signal } = (writing.current = new AbortController());
    const onProgress = (share: number): void => setPercent(Math.floor(100 * share));
    setPercent(0);
    try {
      const dump = await trackWork(dumpStoppedRun(request, { from, signal, onProgress }));
      download(`${request.coreId}-${from}-${stop.lastCycle}.vcd`, dump);
    } catch (error) {
      const text = `The file could not be written: ${messageOf(error)}`;
      if (!signal.aborted) showToast({ tone: 'bad', text });
    }
    setPercent(null);
  }

  return (
    <Notice tone="bad">
      <div className={styles.paragraphs}>
        <p>
          <b>The run gave no result.</b> {stop.message}
        </p>
        <div className={styles.buttons}>
          {percent === null ? (
            <>
              <Button onClick={() => save(0)}>Save this run as VCD</Button>
              {stop.lastCycle > TAIL_CYCLES && (
                <Button onClick={() => save(stop.lastCycle - TAIL_CYCLES)}>
                  Save its last {formatCount(TAIL_CYCLES)} cycles
                </Button>
              )}
            </>
          ) : (
            <>
              <progress aria-label="Written" max={100} value={percent} />
              <Button onClick={() => writing.current?.abort()}>Cancel</Button>
            </>
          )}
        </div>
        <MessageList messages={stop.messages} />
      </div>
    </Notice>
  );
}
