/** A task's controls come back as the reader left them. */
import { useEffect } from 'react';
import type { Configuration } from '#design';
import { allows, configureSetup, entryOf, type Lesson, type Step, type Work } from '#lessons';
import type { Sources } from '#sim';
import { isPlaceholder, linkedSettings, useLink, useSession } from '#state';
import { progressIn, record, useProgress } from './progress';
import { filesOf, sketchIdOf } from './workpieces';

/** The values of the step's own controls. What comes from a key file is never stored. */
export function attemptOf(step: Step, configuration: Configuration): Record<string, string> {
  const settings = linkedSettings(configuration);
  const names = [...Object.keys(step.choices), ...step.inputs];
  const kept = names.filter((name) => name in settings && !isPlaceholder(settings[name]));
  return Object.fromEntries(kept.map((name) => [name, String(settings[name])]));
}

/** What the reader has made of a task so far. */
export function workOn(slug: string, step: Step): Work {
  const settings = entryOf(progressIn(useProgress.getState(), slug).attempts, step.id) ?? {};
  return { settings, files: filesOf(slug, step) };
}

/** Whether the explorer shows an attempt at the step's task. Work that has trials may be tried on any input. */
export function isAttempt(
  slug: string,
  step: Step,
  configuration: Configuration,
): Promise<boolean> {
  const { task, inputs } = step;
  if (task?.workpiece) return Promise.resolve(configuration.core.id === sketchIdOf(slug, step));
  const free = task?.trials ? [...inputs, 'a', 'b', 'k', 'x', 'y', 'entropy'] : inputs;
  return allows({ ...step, inputs: free }, configuration, useSession.getState().sources);
}

/** The step's own settings, with the last attempt at its task if the lesson still allows that. */
export async function resumedConfiguration(
  { slug }: Lesson,
  step: Step,
  sources: Sources,
): Promise<Configuration> {
  const own = await configureSetup(step.setup, sources);
  const attempt = entryOf(progressIn(useProgress.getState(), slug).attempts, step.id);
  if (!step.task || !attempt) return own;
  const setup = { ...step.setup, settings: { ...step.setup.settings, ...attempt } };
  const resumed = await configureSetup(setup, sources).catch(() => own);
  return (await allows(step, resumed, sources)) ? resumed : own;
}

/** Follows the settings and not the runs: a reader may go on before a run has ended. */
export function useKeptAttempts({ slug, steps }: Lesson): void {
  useEffect(
    () =>
      useSession.subscribe(async ({ configuration, problem }, before) => {
        const { path, query } = useLink.getState();
        const step: Step | undefined = steps[Number(query.step) - 1];
        const isHere = [slug, encodeURI(slug)].some((name) => path === `lessons/${name}`);
        if (!isHere || !step?.task || problem) return;
        if (!configuration || configuration === before.configuration) return;
        if (!(await isAttempt(slug, step, configuration).catch(() => false))) return;
        const attempt = attemptOf(step, configuration);
        record(slug, ({ attempts }) => ({ attempts: { ...attempts, [step.id]: attempt } }));
      }),
    [slug, steps],
  );
}
