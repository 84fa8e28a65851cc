/** The designs that a site must ship for its lessons. */
import { designKey, type Configuration } from '#design';
import type { Sources } from '#sim';
import { allowedSetups, configureSetup } from './designs';
import { figuresIn, type Expression } from './expression';
import { FIGURES } from './figures';
import type { Setup, Step, Texts } from './lesson';
import { parseCourse } from './parse';
import { expressionsOf } from './placeholders';
import { lessonFor } from './setups';

export interface LessonDesign {
  readonly configuration: Configuration;
  /** What a figure or a task needs besides its model. */
  readonly synthesise: boolean;
  readonly route: boolean;
}

type Needs = Omit<LessonDesign, 'configuration'>;

function needsOf(step: Step): [Setup, Needs][] {
  const needsIn = (placed: readonly { expression: Expression }[], name?: string): Needs => {
    const origins = placed
      .flatMap(({ expression }) => figuresIn(expression))
      .filter(({ run }) => run === name)
      .flatMap((figure) => FIGURES[figure.name].origins);
    return { synthesise: origins.includes('synthesised'), route: origins.includes('routed') };
  };
  const all = expressionsOf(step);
  const untasked = step.task && { ...step.task, requirements: [] };
  const conditions = step.task?.requirements.map(({ condition }) => condition) ?? [];
  // The design that a student writes is built in the browser.
  const isChosen = step.task !== undefined && !step.task.workpiece;
  const showsCosts = step.view === 'cost';
  const own = needsIn(isChosen ? all : expressionsOf({ ...step, task: untasked }));
  const ofChoices = {
    synthesise: showsCosts || (isChosen && own.synthesise),
    route: needsIn(conditions).route,
  };
  return [
    [step.setup, { ...own, synthesise: showsCosts || own.synthesise }],
    ...allowedSetups(step).map((setup): [Setup, Needs] => [setup, ofChoices]),
    ...Object.entries(step.others).map(([name, setup]): [Setup, Needs] => [
      setup,
      needsIn(all, name),
    ]),
  ];
}

/** Each design that the lessons need, once. Throws the first mistake in any of them. */
export async function lessonDesigns(files: Texts, sources: Sources): Promise<LessonDesign[]> {
  const { lessons, mistakes } = parseCourse(files);
  if (mistakes.length > 0) throw mistakes[0];
  const designs = new Map<string, LessonDesign>();
  const drawn = await Promise.all(lessons.map((lesson) => lessonFor(lesson, '', sources)));
  for (const [setup, needs] of drawn.flatMap(({ steps }) => steps.flatMap(needsOf))) {
    const configuration = await configureSetup(setup, sources);
    const key = `${configuration.core.id} ${designKey(configuration.parameters)}`;
    const earlier = designs.get(key) ?? { ...needs, configuration };
    designs.set(key, {
      configuration: needs.synthesise ? configuration : earlier.configuration,
      synthesise: needs.synthesise || earlier.synthesise,
      route: needs.route || earlier.route,
    });
  }
  return [...designs.values()];
}
