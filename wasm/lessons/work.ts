/** From a student's work on a task to the configuration that is judged. */
import { InputError } from '#base';
import { configure, INPUT_NAMES, type Configuration, type Core } from '#design';
import type { Sources } from '#sim';
import { allows, configureSetup } from './designs';
import type { Step, Texts, Work, Workpiece } from './lesson';
import { requirePlainRtl } from './student-rtl';

export const UNTOUCHED: Work = { settings: {}, files: {} };

/** Makes a core of a core.yaml folder. */
export type DesignReader = (folder: Texts) => Promise<Core>;

const only = (texts: Texts, names: readonly string[]): Texts =>
  Object.fromEntries(Object.entries(texts).filter(([name]) => names.includes(name)));

/** The student has a say only in the files that the lesson hands out to change. */
export function folderOf({ given, start }: Workpiece, files: Texts): Texts {
  return { ...given, ...start, ...only(files, Object.keys(start)) };
}

/** Of the step's settings, a module takes the inputs, and a variant all. */
export function settingsFor({ setup, task, choices, inputs }: Step, work: Work): Texts {
  const isModule = task?.workpiece && !task.workpiece.isVariant;
  const own = isModule ? only(setup.settings, INPUT_NAMES) : setup.settings;
  return { ...own, ...only(work.settings, [...Object.keys(choices), ...inputs]) };
}

export async function configureWork(
  step: Step,
  work: Work,
  sources: Sources,
  readDesign: DesignReader,
): Promise<Configuration> {
  const { workpiece } = step.task!;
  const settings = settingsFor(step, work);
  const isOffered = ([name, values]: [string, readonly string[]]): boolean =>
    !(name in work.settings) || [...values, step.setup.settings[name]].includes(settings[name]);
  if (!workpiece) {
    const { core } = await configureSetup(step.setup, sources);
    const configuration = configure(core, settings, sources);
    if (await allows(step, configuration, sources)) return configuration;
  } else if (Object.entries(step.choices).every(isOffered)) {
    const folder = folderOf(workpiece, work.files);
    requirePlainRtl(only(folder, Object.keys(workpiece.start)));
    return configure(await readDesign(folder), settings, sources);
  }
  throw new InputError('The task does not offer these settings.');
}
