/** Works out the marks of one step from the lecturer's lesson and a student's work. */
import { InputError } from '#base';
import type { HandIn } from './hand-in';
import { matchesIn, proseOf, type Lesson, type Step, type Work } from './lesson';
import { metIn, StepMeasurer, type Bench, type Reading, type Verdict } from './measure';
import { PLACEHOLDER } from './placeholders';
import { isRightAnswer, readAnswer, rightAnswer, writeAnswer } from './typed-answers';
import { configureWork, UNTOUCHED, type DesignReader } from './work';

export interface MarkingBench extends Bench {
  readonly readDesign: DesignReader;
}

/** A question or a task: one column of the gradebook. */
export interface Item {
  readonly step: Step;
  readonly kind: 'question' | 'task';
  readonly possible: number;
}

export interface Graded {
  readonly points: number;
  /** As plain text: why the work could not be judged. */
  readonly remark?: string;
  readonly isMissing?: boolean;
  /** As Markdown: the right answer to a question. */
  readonly right?: string;
  readonly verdict?: Verdict;
  /** The student's own figures, for the step's prose. */
  readonly readings?: ReadonlyMap<string, Reading>;
}

export function itemsOf({ steps }: Lesson): Item[] {
  return steps.flatMap((step) =>
    (['question', 'task'] as const).flatMap((kind) =>
      step[kind] ? { step, kind, possible: step[kind].points } : [],
    ),
  );
}

/** A title such as "constructor" must not find what every object inherits. */
export const entryOf = <T>(entries: Readonly<Record<string, T>>, id: string): T | undefined =>
  Object.hasOwn(entries, id) ? entries[id] : undefined;

export async function judgeWork(
  work: Work,
  measurer: StepMeasurer,
  { sources, readDesign }: MarkingBench,
): Promise<Verdict> {
  return measurer.judge(await configureWork(measurer.step, work, sources, readDesign));
}

/** For each requirement. A starting point that cannot be built or run meets none. */
export function metAtStart(measurer: StepMeasurer, bench: MarkingBench): Promise<boolean[]> {
  return judgeWork(UNTOUCHED, measurer, bench).then(metIn, () => []);
}

/** What a task's starting point already meets earns nothing, and must still hold. */
export function shareEarned(met: readonly boolean[], atStart: readonly boolean[]): number {
  if (met.every(Boolean)) return 1;
  if (atStart.some((held, index) => held && !met[index])) return 0;
  const open = met.filter((_, index) => !atStart[index]);
  return open.filter(Boolean).length / open.length;
}

async function gradeQuestion(typed: string | undefined, measurer: StepMeasurer): Promise<Graded> {
  const { options, answer, form, points } = measurer.step.question!;
  const right = form ? writeAnswer(await rightAnswer(measurer), form) : options[answer!].text;
  if (!typed?.trim()) return { points: 0, right, isMissing: true };
  if (!form) return { points: Number(typed) === answer! + 1 ? points : 0, right };
  try {
    const isRight = await isRightAnswer(await readAnswer(typed, measurer), measurer);
    return { points: isRight ? points : 0, right };
  } catch (error) {
    if (error instanceof InputError) return { points: 0, right, remark: error.message };
    throw error;
  }
}

async function gradeTask(
  work: Work | undefined,
  measurer: StepMeasurer,
  bench: MarkingBench,
): Promise<Graded> {
  if (!work) return { points: 0, isMissing: true };
  const verdict = await judgeWork(work, measurer, bench);
  const met = metIn(verdict);
  const isPartial = met.includes(true) && met.includes(false);
  const share = shareEarned(met, isPartial ? await metAtStart(measurer, bench) : []);
  return { points: Math.round(100 * share * measurer.step.task!.points) / 100, verdict };
}

/** @param item of the lesson as it is for this student. It never throws for a fault of the work. */
export async function grade(
  { step, kind }: Item,
  { answers, tasks }: Pick<HandIn, 'answers' | 'tasks'>,
  bench: MarkingBench,
): Promise<Graded> {
  const measurer = new StepMeasurer(step, bench);
  const readings = new Map<string, Reading>();
  const quoted = proseOf({ ...step, prose: { ...step.prose, text: '' } });
  for (const { found, place } of quoted.flatMap((prose) => matchesIn(prose, PLACEHOLDER)))
    readings.set(found, await measurer.read(found, place));
  const graded =
    kind === 'question'
      ? await gradeQuestion(entryOf(answers, step.id), measurer)
      : await gradeTask(entryOf(tasks, step.id), measurer, bench).catch((error: Error) => ({
          points: 0,
          remark: error.message,
        }));
  return { ...graded, readings };
}
