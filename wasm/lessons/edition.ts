/** Tells apart the versions of a lesson, by what its students are asked. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { figuresIn } from './expression';
import type { Setup, Step } from './lesson';
import { expressionsOf } from './placeholders';

/** The named runs that students see figures of. Another may be that of the solution. */
export function publicRuns(step: Step): string[] {
  const { question, task } = step;
  const seen = expressionsOf({
    ...step,
    claims: [],
    question: question && { ...question, value: undefined, why: undefined },
    task: task && { ...task, solution: undefined, why: undefined },
  }).flatMap(({ expression }) => figuresIn(expression));
  return Object.keys(step.others).filter((name) => seen.some(({ run }) => run === name));
}

/**
 * Changes when an answer that was right might no longer fit its question. The prose, the answers,
 * the limits and the points can be mended after the work is in.
 */
export function editionOf(steps: readonly Step[]): string {
  const run = ({ core, settings, draws }: Setup): unknown => [core, settings, draws];
  const asked = steps
    .filter(({ question, task }) => question ?? task)
    .map(({ id, setup, choices, inputs, question, task }) => [
      ...[id, run(setup), choices, inputs],
      question && [question.ask, ...question.options].map(({ text }) => text.trim()),
      task && [task.workpiece?.given, Object.keys(task.workpiece?.start ?? {})],
    ]);
  const quoted = steps.flatMap((step) => publicRuns(step).map((name) => run(step.others[name])));
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([asked, quoted])))).slice(0, 12);
}
