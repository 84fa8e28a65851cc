/** A link that names only a step is filled in with the step's settings, view and moment. */
import { settingsOf, type Configuration } from '#design';
import { configureSetup, cycleOf, settingsFor, type Lesson, type Step } from '#lessons';
import type { Sources } from '#sim';
import {
  currentRun,
  formatLink,
  keepPrivate,
  LINK_VERSION,
  navigate,
  openingCycle,
  pick,
  queryFor,
  replaceLink,
  seek,
  useHighlight,
  useLink,
  useSession,
  type Query,
  type Shown,
} from '#state';
import { isAttempt, resumedConfiguration, workOn } from './attempts';
import { putFiles, sketchIdOf } from './workpieces';

/** @param number counts from 1. */
export function stepHref({ slug }: Lesson, number: number, presenting = false): string {
  return formatLink(`lessons/${slug}`, { step: number, ...(presenting && { present: 1 }) });
}

export function spotlightOf({ view }: Step): 'view' | 'waveforms' | 'cost' {
  return view === 'waveforms' || view === 'cost' ? view : 'view';
}

export function isSameRun(a: Configuration, b: Configuration): boolean {
  return a.core === b.core && JSON.stringify(settingsOf(a)) === JSON.stringify(settingsOf(b));
}

/** The run that the explorer shows once it has stopped working, if that is the one wanted. */
async function runOf(configuration: Configuration): Promise<Shown | null> {
  await new Promise<void>((resolve) => {
    if (!useSession.getState().activity) return resolve();
    const stop = useSession.subscribe(({ activity }) => {
      if (activity) return;
      stop();
      resolve();
    });
  });
  const shown = currentRun(useSession.getState());
  return shown && isSameRun(shown.configuration, configuration) ? shown : null;
}

/** The keys of the link that set the step's view. */
function viewOf(slug: string, step: Step, number: number): Query {
  return {
    step: String(number),
    ...(step.task?.workpiece
      ? { core: sketchIdOf(slug, step), panel: 'source' }
      : { core: step.setup.core }),
    ...(step.view && step.view !== 'waveforms' && { panel: step.view }),
    ...step.link,
    ...pick(useLink.getState().query, (name) => ['present', 'embed', 'tab'].includes(name)),
  };
}

/** Says whether the link has since moved on from this step. */
function watchLeaving(number: number): () => boolean {
  const { path } = useLink.getState();
  return () => {
    const now = useLink.getState();
    return now.path !== path || (now.query.step ?? String(number)) !== String(number);
  };
}

async function goToMoment(
  step: Step,
  configuration: Configuration,
  hasLeft: () => boolean,
): Promise<void> {
  useSession.setState({ playing: false });
  const shown = await runOf(configuration);
  if (!shown) return;
  if (shown.veil.lastCycle) return hasLeft() ? undefined : seek(shown.run.totalCycles);
  const opening = openingCycle(shown.run);
  const isOwn = isSameRun(configuration, await configureSetup(step.setup, shown.sources));
  const cycle = await (step.at ? cycleOf(step.at, shown.run) : Promise.resolve(opening)).catch(
    (error: unknown) => {
      // The reader's own run need not have the step's moment.
      if (isOwn) throw error;
      return opening;
    },
  );
  if (hasLeft()) return;
  seek(cycle);
  useHighlight.getState().setHighlight({ ids: step.highlight, signals: step.highlight });
}

export async function enterStep(lesson: Lesson, number: number, sources: Sources): Promise<void> {
  const step = lesson.steps[number - 1];
  const { path } = useLink.getState();
  const view = viewOf(lesson.slug, step, number);
  // The student's design may not build, and the editor must open all the same.
  if (step.task?.workpiece) {
    putFiles(lesson.slug, step);
    const settings = settingsFor(step, workOn(lesson.slug, step));
    return replaceLink(path, { v: LINK_VERSION, ...settings, ...view });
  }
  const hasLeft = watchLeaving(number);
  const configuration = await resumedConfiguration(lesson, step, sources);
  if (hasLeft()) return;
  const query = queryFor(configuration, view);
  replaceLink(
    path,
    step.hide.includes('key') && query.k ? { ...query, k: keepPrivate(query.k) } : query,
  );
  await goToMoment(step, configuration, hasLeft);
}

/** Opens a phone's tab on the step's view and moment. What its own controls were set to stays. */
export async function showStep({ slug, steps }: Lesson, number: number): Promise<void> {
  const step = steps[number - 1];
  const { path } = useLink.getState();
  const { configuration } = useSession.getState();
  const tab = spotlightOf(step);
  if (!configuration || !(await isAttempt(slug, step, configuration))) {
    return navigate(path, { step: number, tab });
  }
  navigate(path, queryFor(configuration, { ...viewOf(slug, step, number), tab }));
  if (!step.task?.workpiece) await goToMoment(step, configuration, watchLeaving(number));
}
