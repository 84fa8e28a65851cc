/** A run that gave no result, and its waveforms up to where it stopped. */
import { type ReactNode } from 'react';
import { dumpStoppedRun, type RunRequest, type Stop } from '#engine';
import { messageOf, showToast, useFileWriting } from '#state';
import { Button, download, formatCount, Notice } from '#ui';
import { MessageList } from './RtlMessages';
import styles from './Status.module.css';

/** The whole of a run that reached the cycle limit can be gigabytes. */
const TAIL_CYCLES = 10_000;

export function StoppedNotice({ stop, request }: { stop: Stop; request: RunRequest }): ReactNode {
  const { percent, write, cancel } = useFileWriting(request);

  function save(from: number): void {
    write(async (controls) => {
      const dump = await dumpStoppedRun(request, { from, ...controls });
      download(`${request.coreId}-${from}-${stop.lastCycle}.vcd`, dump);
    }).catch((error) =>
      showToast({ tone: 'bad', text: `The file could not be written: ${messageOf(error)}` }),
    );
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
              <Button onClick={cancel}>Cancel</Button>
            </>
          )}
        </div>
        <MessageList messages={stop.messages} />
      </div>
    </Notice>
  );
}
