import { useEffect } from 'react';
import { seek, stepBy, useSession } from '#state';

/** Returning to a hidden tab must not leap ahead by the time that it was hidden. */
const LONGEST_FRAME_MS = 100;

function isAtEnd(): boolean {
  const { shown, cycle } = useSession.getState();
  return !shown || cycle >= shown.run.totalCycles;
}

function setPlaying(playing: boolean): void {
  useSession.setState({ playing });
}

/** Moves the cursor at a steady rate until the end of the run. From the end, it starts over. */
export function usePlayback(cyclesPerSecond: number): [boolean, (playing: boolean) => void] {
  const playing = useSession((session) => session.playing);
  useEffect(() => {
    if (!playing) return;
    let before = performance.now();
    let owed = 0;
    let request = requestAnimationFrame(function advance(now) {
      owed += (Math.max(0, Math.min(now - before, LONGEST_FRAME_MS)) * cyclesPerSecond) / 1000;
      before = now;
      if (owed >= 1) stepBy(Math.floor(owed));
      owed %= 1;
      if (isAtEnd()) setPlaying(false);
      else request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, cyclesPerSecond]);
  return [
    playing,
    (play) => {
      if (play && isAtEnd()) seek(0);
      setPlaying(play);
    },
  ];
}
