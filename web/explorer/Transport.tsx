import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useContext, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { Boundary } from '#draw';
import { seek, stepBy, useSession, useShortcuts, type Shown } from '#state';
import { formatCount, IconButton } from '#ui';
import { OverviewStrip } from '#views';
import { Guidance } from './guidance';
import styles from './Transport.module.css';
import { usePlayback } from './use-playback';

const CYCLES_PER_SECOND = [1, 3, 10, 100, 1000, 100_000];

/** The cursor's number. A click turns it into a box for typing a cycle, which only Escape undoes. */
function CycleReadout({ cycle, last }: { cycle: number; last: number }): ReactNode {
  const [typing, setTyping] = useState(false);
  const typed = useRef(NaN);
  function close(): void {
    seek(typed.current);
    typed.current = NaN;
    setTyping(false);
  }
  function submit(event: FormEvent): void {
    event.preventDefault();
    close();
  }
  function cancel(): void {
    typed.current = NaN;
    close();
  }
  useShortcuts('Cursor', [{ keys: ['g'], label: 'Go to a cycle', run: () => setTyping(true) }]);
  return (
    <form className={styles.readout} onSubmit={submit} noValidate>
      <span>Cycle</span>
      {typing && (
        <input
          type="number"
          aria-label="Go to cycle"
          defaultValue={cycle}
          autoFocus
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => (typed.current = target.valueAsNumber)}
          onBlur={close}
          onKeyDown={({ key }) => key === 'Escape' && cancel()}
        />
      )}
      <button
        type="button"
        title="Go to a cycle"
        hidden={typing}
        style={{ width: `${String(last).length + 1.5}ch` }}
        onClick={() => setTyping(true)}
        data-testid="cycle"
      >
        {cycle}
      </button>
      <span>/ {last}</span>
    </form>
  );
}

export function Transport({ shown: { run } }: { shown: Shown }): ReactNode {
  const cycle = useSession((session) => session.cycle);
  const [backKey, forwardKey] = useContext(Guidance).stepKeys;
  const [speed, setSpeed] = useState(CYCLES_PER_SECOND[1]);
  const [playing, setPlaying] = usePlayback(speed);
  const pausing = (move: () => void) => (): void => {
    setPlaying(false);
    move();
  };
  const first = pausing(() => seek(0));
  const back = pausing(() => stepBy(-1));
  const forward = pausing(() => stepBy(1));
  const last = pausing(() => seek(run.totalCycles));
  const toggle = (): void => setPlaying(!playing);
  useShortcuts('Cursor', [
    { keys: [backKey], label: 'Step back', run: back },
    { keys: [forwardKey], label: 'Step forward', run: forward },
    { keys: [' '], label: 'Play or pause', run: toggle },
    { keys: ['Home'], label: 'First cycle', run: first },
    { keys: ['End'], label: 'Last cycle', run: last },
  ]);
  return (
    <div className={styles.transport}>
      <div className={styles.buttons}>
        <IconButton icon={ChevronFirst} label="First cycle" onClick={first} />
        <IconButton icon={ChevronLeft} label="Step back" onClick={back} />
        <IconButton
          icon={playing ? Pause : Play}
          label={playing ? 'Pause' : 'Play'}
          variant="primary"
          className={styles.play}
          onClick={toggle}
        />
        <IconButton icon={ChevronRight} label="Step forward" onClick={forward} />
        <IconButton icon={ChevronLast} label="Last cycle" onClick={last} />
      </div>
      <CycleReadout cycle={cycle} last={run.totalCycles} />
      <div className={styles.strip}>
        <Boundary quiet resetOn={run}>
          <OverviewStrip run={run} cycle={cycle} seek={seek} />
        </Boundary>
      </div>
      <select
        className={styles.speed}
        aria-label="Speed, in cycles a second"
        title="Speed, in cycles a second"
        value={speed}
        onChange={({ target }) => setSpeed(Number(target.value))}
      >
        {CYCLES_PER_SECOND.filter((rate) => rate <= Math.max(run.totalCycles, speed)).map(
          (rate) => (
            <option key={rate} value={rate}>
              {formatCount(rate)} /s
            </option>
          ),
        )}
      </select>
    </div>
  );
}
