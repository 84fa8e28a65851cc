import type { RunHandle } from './types';

/** The same run to all views, but as if it had ended in cycle `last`. */
export function cutRun(run: RunHandle, last: number): RunHandle {
  if (last >= run.totalCycles) return run;
  const end = (to: number): number => Math.min(to, last + 1);
  return {
    ...run,
    totalCycles: last,
    phases: run.phases.flatMap((phase) =>
      phase.start <= last ? { ...phase, end: end(phase.end) } : [],
    ),
    frame: (cycle, options) => run.frame(Math.min(cycle, last), options),
    frames: (from, to, options) => run.frames(from, end(to), options),
    peek: (cycle) => (cycle <= last ? run.peek(cycle) : undefined),
    peekFrames: (from, to) => run.peekFrames(from, end(to)),
    async find(...query) {
      const cycle = await run.find(...query);
      return cycle !== null && cycle <= last ? cycle : null;
    },
    vcd: (request = {}) => run.vcd({ ...request, to: Math.min(request.to ?? last, last) }),
  };
}
