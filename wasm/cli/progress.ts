import { reportProgress } from './command';

const PROGRESS_EVERY_MS = 2000;

/** Reports a step if the last report is a while ago. */
export function occasionalProgress(firstAfterMs = PROGRESS_EVERY_MS): (step: string) => void {
  let due = performance.now() + firstAfterMs;
  return (step) => {
    if (performance.now() < due) return;
    due = performance.now() + PROGRESS_EVERY_MS;
    reportProgress(step);
  };
}
