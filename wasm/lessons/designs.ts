/** The configurations that lessons use, for the page and for the build of the site. */
import { quote } from '#base';
import { loadCore } from '#cores';
import { configure, designKey, settingNames, settingsOf, type Configuration } from '#design';
import type { Sources } from '#sim';
import { figuresIn, type Expression } from './expression';
import { FIGURES } from './figures';
import { LessonError, placed, type Setup, type Step, type Texts } from './lesson';
import { expressionsOf, parseCourse } from './parse';

/** Each is built and synthesised, so a slip must not cost hours. */
const MOST_CHOICES = 64;

/** Unlike a link, a lesson may not hold a setting that does nothing: it is probably misspelt. */
export async function configureSetup(setup: Setup, sources: Sources): Promise<Configuration> {
  try {
    const configuration = configure(await loadCore(setup.core), setup.settings, sources);
    const { core, design } = configuration;
    const inputs = design.operations.flatMap((operation) => operation.inputs.flatMap(settingNames));
    const known = new Set([...core.parameters.map(({ name }) => name), 'op', ...inputs]);
    const unknown = Object.keys(setup.settings).find((name) => !known.has(name));
    if (!unknown) return configuration;
    throw new Error(`Unknown setting ${quote(unknown)}. Choose from ${[...known].join(', ')}.`);
  } catch (error) {
    throw placed(setup.place, error);
  }
}

/** The step's setup with every combination of its choices. */
function allowedSetups({ setup, choices }: Step): Setup[] {
  let combinations: Texts[] = [{}];
  for (const [name, values] of Object.entries(choices)) {
    combinations = combinations.flatMap((rest) => values.map((v) => ({ ...rest, [name]: v })));
    if (combinations.length > MOST_CHOICES) {
      throw new LessonError(setup.place, `The choices have over ${MOST_CHOICES} combinations.`);
    }
  }
  return combinations.map((chosen) => ({ ...setup, settings: { ...setup.settings, ...chosen } }));
}

/** Whether only the step's choices and inputs set the configuration apart from the step's own. */
export async function allows(
  step: Step,
  attempt: Configuration,
  sources: Sources,
): Promise<boolean> {
  const fixed = (configuration: Configuration): string => {
    const entries = Object.entries(settingsOf(configuration));
    const kept = entries.filter(([name]) => !step.inputs.includes(name));
    return `${configuration.core.id} ${designKey(Object.fromEntries(kept))}`;
  };
  const allowed = allowedSetups(step).map((setup) => configureSetup(setup, sources));
  return (await Promise.all(allowed)).map(fixed).includes(fixed(attempt));
}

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
  const conditions = step.task?.requirements.map(({ condition }) => condition) ?? [];
  const showsCosts = step.task !== undefined || step.view === 'cost';
  const own = needsIn(all);
  const ofChoices = { synthesise: showsCosts, route: needsIn(conditions).route };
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
  for (const [setup, needs] of lessons.flatMap(({ steps }) => steps.flatMap(needsOf))) {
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
