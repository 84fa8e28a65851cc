/** Why a run gave no result. The views show it up to where it stopped. */
import type { ReactNode } from 'react';
import { withOwnPaths } from '#design';
import { messageOf, showToast, useFileWriting, type Shown } from '#state';
import { Button, download, formatCount, Notice } from '#ui';
import { MessageList } from './RtlMessages';
import styles from './Status.module.css';

/** The whole of a run that reached the cycle limit can be gigabytes. */
const TAIL_CYCLES = 10_000;

export default function StoppedNotice({
  shown: { run, configuration },
}: {
  shown: Shown;
}): ReactNode {
  const { stop, totalCycles, messages } = run;
  const { percent, write, cancel } = useFileWriting(run);

  function save(from: number): void {
    write(async (controls) => {
      const dump = await new Response(run.vcd({ from, ...controls })).blob();
      download(`${configuration.core.id}-${from}-${totalCycles}.vcd`, dump);
    }).catch((error) =>
      showToast({ tone: 'bad', text: `The file could not be written: ${messageOf(error)}` }),
    );
  }

  return (
    <Notice tone="bad">
      <div className={styles.paragraphs}>
        <p>
          <b>The run gave no result.</b> {withOwnPaths(configuration.core, stop!)}
        </p>
        <div className={styles.buttons}>
          {percent === null ? (
            <>
              <Button onClick={() => save(0)}>Save this run as VCD</Button>
              {totalCycles > TAIL_CYCLES && (
                <Button onClick={() => save(totalCycles - TAIL_CYCLES)}>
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
        <MessageList messages={messages} />
      </div>
    </Notice>
  );
}
