/** The reader's work on a graded lesson as one file, and back. */
import { InputError, quote } from '#base';
import { decodeText } from '#input';
import {
  entryOf,
  fileStem,
  MOST_HAND_IN_BYTES,
  readHandIn,
  studentKey,
  TOO_LARGE,
  writeHandIn,
  type HandIn,
  type Lesson,
  type Step,
  type Work,
} from '#lessons';
import { pick } from '#state';
import { download } from '#ui';
import { workOn } from './attempts';
import { progressIn, record, UNSTARTED, useProgress } from './progress';
import { putFiles } from './workpieces';

const progressOf = ({ slug }: Lesson): typeof UNSTARTED => progressIn(useProgress.getState(), slug);

function answerTo(lesson: Lesson, { id, question }: Step): string | undefined {
  const { answers, typed } = progressOf(lesson);
  const option = entryOf(answers, id);
  if (question?.form) return entryOf(typed, id)?.trim() || undefined;
  return question && option !== undefined ? String(option + 1) : undefined;
}

/** Of a task that is judged as one tries it, the last solution counts, whatever was tried since. */
function workFor(lesson: Lesson, step: Step): Work | undefined {
  const { settings, files } = workOn(lesson.slug, step);
  const solution = step.task?.trials ? undefined : entryOf(progressOf(lesson).solutions, step.id);
  const isUntouched = Object.keys({ ...settings, ...files }).length === 0;
  return step.task && !isUntouched ? { settings: solution ?? settings, files } : undefined;
}

function workIn(lesson: Lesson): Pick<HandIn, 'answers' | 'tasks'> {
  const byStep = <T>(read: (lesson: Lesson, step: Step) => T | undefined): Record<string, T> =>
    Object.fromEntries(
      lesson.steps.flatMap((step) => {
        const value = read(lesson, step);
        return value === undefined ? [] : [[step.id, value]];
      }),
    );
  return { answers: byStep(answerTo), tasks: byStep(workFor) };
}

/** The steps with a question that has no answer, or a task that has not passed its check. */
export function openSteps(lesson: Lesson): Step[] {
  const { solved } = progressOf(lesson);
  return lesson.steps.filter(
    (step) =>
      (step.question && answerTo(lesson, step) === undefined) ||
      (step.task && !solved.includes(step.id)),
  );
}

/** Returns the file's name. */
export function saveHandIn(lesson: Lesson): string {
  const { student } = progressOf(lesson);
  const text = writeHandIn({
    ...{ student, lesson: lesson.slug, edition: lesson.edition },
    saved: new Date().toISOString(),
    ...workIn(lesson),
  });
  const file = new Blob([text], { type: 'application/json' });
  if (file.size > MOST_HAND_IN_BYTES) throw new InputError(`${TOO_LARGE} Shorten your files.`);
  const name = `${fileStem(lesson.slug)}-${fileStem(student)}.json`;
  download(name, file);
  return name;
}

/** Another name draws other numbers, so what was solved no longer is. All work stays. */
export function setStudent({ slug }: Lesson, name: string): void {
  const student = name.replace(/\p{Cc}/gu, ' ').trim();
  record(slug, (before) => ({
    student,
    ...(studentKey(student) !== studentKey(before.student) && { solved: [], solutions: {} }),
  }));
}

/** Resolves to what the reader should know, or to null if they keep the work that is here. */
export async function restoreHandIn(lesson: Lesson, file: File): Promise<string | null> {
  if (file.size > MOST_HAND_IN_BYTES) throw new InputError(TOO_LARGE);
  const { student, answers, tasks, ...made } = readHandIn(
    decodeText(new Uint8Array(await file.arrayBuffer())),
  );
  if (made.lesson !== lesson.slug)
    throw new InputError(`The file is for the lesson ${quote(made.lesson)}. Open that one.`);
  const here = workIn(lesson);
  const hasWork = Object.keys({ ...here.answers, ...here.tasks }).length > 0;
  const isSame = JSON.stringify(here) === JSON.stringify({ answers, tasks });
  if (hasWork && !isSame && !confirm('Replace the work in this browser with that of the file?'))
    return null;

  const isTyped = (id: string): boolean =>
    !lesson.steps.find((s) => s.id === id)?.question?.options.length;
  const options = Object.entries(answers).filter(
    ([id, text]) => !isTyped(id) && /^[1-9]\d?$/.test(text),
  );
  for (const step of lesson.steps.filter(({ task }) => task?.workpiece))
    putFiles(lesson.slug, step, entryOf(tasks, step.id)?.files ?? {});
  record(lesson.slug, ({ step, furthest }) => ({
    ...{ ...UNSTARTED, step, furthest, student },
    typed: pick(answers, isTyped),
    answers: Object.fromEntries(options.map(([id, text]) => [id, Number(text) - 1])),
    attempts: Object.fromEntries(Object.entries(tasks).map(([id, work]) => [id, work.settings])),
  }));
  const isCurrent = made.edition === lesson.edition;
  return `The work of ${student} is restored.${isCurrent ? '' : ' The lesson has changed since: go through it, and hand in again.'}`;
}
