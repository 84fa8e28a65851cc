/** Grades on all processors. Work that hangs or crashes its process costs only itself. */
import type { ChildProcess } from 'node:child_process';
import { availableParallelism } from 'node:os';
import type { Graded, HandIn, Texts } from '#lessons';
import type { Sources } from '#sim';
import { forkScript } from '../parallel/fork-script';

export interface Briefing {
  readonly lessons: Texts;
  readonly sources: Sources;
  readonly seed: number;
}

export interface Job {
  readonly handIn: HandIn;
  /** Its place among the lesson's questions and tasks. */
  readonly item: number;
}

export type Reply = Graded | 'alive';

/** The cycle limit cannot end a loop inside one cycle. */
const STALL_SECONDS = 30;

/** With whether the process is still alive. */
function ask(child: ChildProcess, job: Job, limitSeconds: number): Promise<[Graded, boolean]> {
  return new Promise((resolve) => {
    let [seconds, silence] = [0, 0];
    const settle = (graded: Graded, isAlive: boolean): void => {
      clearInterval(ticks);
      child.off('message', hear).off('exit', crashed);
      if (!isAlive) child.kill('SIGKILL');
      resolve([graded, isAlive]);
    };
    const fail = (remark: string): void => settle({ points: 0, remark }, false);
    const crashed = (): void => fail('The work crashed the simulator, or used up its memory.');
    const hear = (reply: Reply): void =>
      reply === 'alive' ? void (silence = 0) : settle(reply, true);
    // Ticks are counted, so that a computer's sleep does not pass for a hang.
    const ticks = setInterval(() => {
      if (++silence > STALL_SECONDS)
        fail(`The hardware never finishes: it was stopped after ${STALL_SECONDS} s in one cycle.`);
      else if (++seconds > limitSeconds)
        fail(`The work was stopped at the limit of ${limitSeconds} s.`);
    }, 1000);
    child.on('message', hear).on('exit', crashed);
    child.send(job, () => undefined);
  });
}

export async function gradeAll(
  briefing: Briefing,
  jobs: readonly Job[],
  limitSeconds: number,
  onProgress: (done: number) => void,
): Promise<Graded[]> {
  const results: Graded[] = [];
  let [next, done] = [0, 0];
  async function keepBusy(): Promise<void> {
    let child: ChildProcess | undefined;
    while (next < jobs.length) {
      const index = next++;
      if (!child) (child = forkScript('mark/marker')).send(briefing, () => undefined);
      const [graded, isAlive] = await ask(child, jobs[index], limitSeconds);
      results[index] = graded;
      if (!isAlive) child = undefined;
      onProgress(++done);
    }
    child?.kill();
  }
  await Promise.all(Array.from({ length: availableParallelism() }, keepBusy));
  return results;
}
