/** Plays a lesson without a page, to find the mistakes that only the hardware can show. */
import {
  LessonError,
  matchesIn,
  placed,
  proseOf,
  type Lesson,
  type Setup,
  type Step,
} from './lesson';
import { StepMeasurer, type Bench } from './measure';
import { formatValue, PLACEHOLDER } from './placeholders';
import { remarksOn } from './remarks';

async function checkClaims({ claims }: Step, measurer: StepMeasurer): Promise<void> {
  for (const { source, expression, place } of claims) {
    if (await measurer.evaluate(expression, place)) continue;
    const side = async (name: 'left' | 'right'): Promise<string> =>
      formatValue(await measurer.evaluate(expression[name], place)).text;
    const sides = `${await side('left')} and ${await side('right')}`;
    throw new LessonError(place, `The claim "${source}" does not hold: its sides are ${sides}.`);
  }
}

async function checkTask({ task, setup }: Step, measurer: StepMeasurer): Promise<void> {
  if (!task) return;
  const marksOf = async (attempt: Setup): ReturnType<StepMeasurer['mark']> => {
    const { configuration, run } = await measurer.subject(attempt);
    return measurer.mark({ configuration, run: await run() });
  };
  for (const [index, { met, actual }] of (await marksOf(task.solution)).entries()) {
    const { source, place } = task.requirements[index].condition;
    if (!met)
      throw new LessonError(place, `The solution misses "${source}": it has ${actual.text}.`);
  }
  if ((await marksOf(setup)).every(({ met }) => met)) {
    throw new LessonError(task.goal.place, 'The task is solved before the reader does anything.');
  }
}

/**
 * Throws a `LessonError` at the first event, figure, claim or solution that fails. Returns the
 * places where text and picture disagree, which do not keep a lesson from being played.
 */
export async function rehearse(lesson: Lesson, bench: Bench): Promise<LessonError[]> {
  const remarks: LessonError[] = [];
  for (const step of lesson.steps) {
    const measurer = new StepMeasurer(step, bench);
    try {
      await (await measurer.subject()).cycle();
    } catch (error) {
      throw placed((step.at ?? step.setup).place, error);
    }
    for (const { found, place } of proseOf(step).flatMap((prose) =>
      matchesIn(prose, PLACEHOLDER),
    )) {
      await measurer.read(found, place).catch((error) => Promise.reject(placed(place, error)));
    }
    await checkClaims(step, measurer);
    await checkTask(step, measurer);
    const { configuration, run } = await measurer.subject();
    remarks.push(...(await remarksOn(step, configuration, await run())));
  }
  return remarks;
}
