/** Plays a lesson without a page, to find the mistakes that only the hardware can show. */
import { judgeWork, metAtStart, type MarkingBench } from './grading';
import {
  describeSettings,
  LessonError,
  matchesIn,
  placed,
  proseOf,
  type Lesson,
  type Step,
} from './lesson';
import { StepMeasurer } from './measure';
import { formatValue, PLACEHOLDER } from './placeholders';
import { remarksOn } from './remarks';
import { isRandom, lessonFor } from './setups';
import { rightAnswer } from './typed-answers';

/** A flaw that meets one student in 50 shows with a chance of 98%. */
const STUDENTS = { graded: 200, practice: 5 };

async function checkClaims({ claims }: Step, measurer: StepMeasurer): Promise<void> {
  for (const { source, expression, place } of claims) {
    if (await measurer.evaluate(expression, place)) continue;
    const side = async (name: 'left' | 'right'): Promise<string> =>
      formatValue(await measurer.evaluate(expression[name], place)).text;
    const sides = `${await side('left')} and ${await side('right')}`;
    throw new LessonError(place, `The claim "${source}" does not hold: its sides are ${sides}.`);
  }
}

async function checkSolution(measurer: StepMeasurer, bench: MarkingBench): Promise<void> {
  const { solution, workpiece, requirements } = measurer.step.task!;
  const work = { settings: await measurer.solution(), files: workpiece?.solution ?? {} };
  const { trials, marks } = await judgeWork(work, measurer, bench).catch((error: unknown) =>
    Promise.reject(placed(solution!.place, error)),
  );
  if (trials?.failure) {
    const { inputs, reason } = trials.failure;
    throw new LessonError(
      solution!.place,
      `The solution fails for ${describeSettings(inputs)}. ${reason}`,
    );
  }
  for (const [index, { met, actual }] of marks.entries()) {
    const { source, place } = requirements[index].condition;
    if (!met)
      throw new LessonError(place, `The solution misses "${source}": it has ${actual!.text}.`);
  }
}

async function play(step: Step, bench: MarkingBench): Promise<StepMeasurer> {
  const measurer = new StepMeasurer(step, bench);
  try {
    await (await measurer.subject()).cycle();
  } catch (error) {
    throw placed((step.at ?? step.setup).place, error);
  }
  for (const { found, place } of proseOf(step).flatMap((prose) => matchesIn(prose, PLACEHOLDER)))
    await measurer.read(found, place).catch((error) => Promise.reject(placed(place, error)));
  await checkClaims(step, measurer);
  const { value } = step.question ?? {};
  const isVoid = (part: unknown): boolean => typeof part === 'number' && !Number.isFinite(part);
  if (value && (await rightAnswer(measurer)).some(isVoid))
    throw new LessonError(value.place, 'The answer is no number: it divides by zero.');
  if (step.task) await checkSolution(measurer, bench);
  return measurer;
}

function requireAnswers({ slug, steps }: Lesson): void {
  const lacksAnswer = ({ question: q, task }: Step): boolean =>
    Boolean((q && !q.value && q.answer === undefined) || (task && !task.solution));
  if (!steps.some(lacksAnswer)) return;
  const reason = "This is the students' copy, without answers. Use the lecturer's own file.";
  throw new LessonError({ file: `${slug}.md`, line: 1 }, reason);
}

/**
 * Throws a `LessonError` at the first event, figure, claim or solution that fails for any of many
 * students. Returns the places where text and picture disagree, which do not keep a lesson from being played.
 */
export async function rehearse(
  lesson: Lesson,
  bench: MarkingBench,
  students = STUDENTS[lesson.isGraded ? 'graded' : 'practice'],
): Promise<LessonError[]> {
  requireAnswers(lesson);
  const remarks: LessonError[] = [];
  for (const step of (await lessonFor(lesson, '', bench.sources)).steps) {
    const measurer = await play(step, bench);
    const atStart = step.task ? await metAtStart(measurer, bench) : [];
    if (atStart.length > 0 && atStart.every(Boolean))
      throw new LessonError(
        step.task!.goal.place,
        'The task is solved before the reader does anything.',
      );
    const { configuration, run } = await measurer.subject();
    remarks.push(...(await remarksOn(step, configuration, await run())));
  }
  const drawn = { ...lesson, steps: lesson.steps.filter(isRandom) };
  for (let number = 1; number <= students; number++) {
    for (const step of (await lessonFor(drawn, `${number}`, bench.sources)).steps) {
      await play(step, bench).catch((error: Error) => {
        error.message += ` That is for the student number ${number}, who has ${describeSettings(step.setup.settings)}.`;
        throw error;
      });
    }
  }
  return remarks;
}
