/** A link that names only a step is filled in with the step's settings, view and moment. */
import { settingsOf, type Configuration } from '../../wasm/cores/configuration';
import { configureSetup, cycleOf, type Lesson, type Step } from '../../wasm/cores/lessons';
import type { Sources } from '../../wasm/sim/types';
import { openingCycle, seek } from '../state/cursor';
import { useHighlight } from '../state/highlight';
import { formatLink, replaceLink, useLink } from '../state/link';
import { currentRun, useSession, type Shown } from '../state/session';
import { pick, queryFor } from '../state/settings';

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

export async function enterStep(step: Step, number: number, sources: Sources): Promise<void> {
  const { path, query } = useLink.getState();
  const configuration = await configureSetup(step.setup, sources);
  const hasLeft = (): boolean => {
    const now = useLink.getState();
    return now.path !== path || (now.query.step ?? String(number)) !== String(number);
  };
  if (hasLeft()) return;
  const view = {
    step: String(number),
    core: configuration.core.id,
    ...(step.view && step.view !== 'waveforms' && { panel: step.view }),
    ...step.link,
    ...pick(query, (name) => ['present', 'embed', 'tab'].includes(name)),
  };
  useSession.setState({ playing: false });
  replaceLink(path, queryFor(configuration, view));
  const shown = await runOf(configuration);
  if (!shown) return;
  const cycle = step.at ? await cycleOf(step.at, shown.run) : openingCycle(shown.run);
  if (hasLeft()) return;
  seek(cycle);
  useHighlight.getState().setHighlight({ ids: step.highlight, signals: step.highlight });
}
