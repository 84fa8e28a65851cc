/** The configurations that a step uses and allows. */
import { quote } from '#base';
import { loadCore } from '#cores';
import { configure, designKey, settingNames, settingsOf, type Configuration } from '#design';
import type { Sources } from '#sim';
import { LessonError, placed, type Setup, type Step, type Texts } from './lesson';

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
export function allowedSetups({ setup, choices }: Step): Setup[] {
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
