/** One progress bar for all that is being installed. */
import { SingleBar } from 'cli-progress';
import { mkdirSync, statfsSync } from 'node:fs';

const LOOK_EVERY_MS = 500;
const LOG_EVERY_MS = 15_000;

function freeMegabytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return (bavail * bsize) / 1e6;
}

/** No installer tells a pipe how far it is, so the bar follows the room that they take on the disk. */
export async function withProgressBar(
  folder: string,
  megabytes: number,
  install: () => Promise<void>,
): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const freeBefore = freeMegabytes(folder);
  const bar = new SingleBar({
    format: '[{bar}] {percentage}%, {duration_formatted}',
    noTTYOutput: true,
    notTTYSchedule: LOG_EVERY_MS,
  });
  let reached = 0;
  const timer = setInterval(() => {
    reached = Math.max(reached, freeBefore - freeMegabytes(folder));
    bar.update(Math.min(reached, 0.99 * megabytes));
  }, LOOK_EVERY_MS);
  bar.start(megabytes, 0);
  try {
    await install();
    bar.update(megabytes);
  } finally {
    clearInterval(timer);
    bar.stop();
  }
}
