/** Unless a step says what it hides, it hides whatever would show a typed answer. */
import type { Step } from './lesson';

const OF_THE_END = ['result', 'future'];
const OF_THE_AREA = ['cost'];

const SHOWN_BY: Readonly<Record<string, readonly string[]>> = {
  ...Object.fromEntries(
    ['result', 'x', 'y', 'infinity', 'cycles', 'totalCycles'].map((name) => [name, OF_THE_END]),
  ),
  ...Object.fromEntries(
    ['lut4', 'lut6', 'dsp', 'area', 'flipFlops', 'delayNs'].map((name) => [name, OF_THE_AREA]),
  ),
  k: ['key'],
};

/** An answer that is worked out of several figures is meant to be read off the page. */
function givesAway({ question }: Step): readonly string[] {
  const figures = (question?.value?.parts ?? []).flatMap((part) =>
    part.kind === 'figure' ? part : [],
  );
  return figures.flatMap(({ run, name }) => (run ? [] : (SHOWN_BY[name] ?? [])));
}

const runOf = ({ setup: { core, settings, draws } }: Step): string =>
  JSON.stringify([core, Object.entries(settings).sort(), Object.entries(draws).sort()]);

/** Another step with the very same run would show the answer just as well. */
export function withHiding(
  steps: readonly Step[],
  stated: readonly (readonly string[] | undefined)[],
): Step[] {
  const secrets = steps.map((step, index) =>
    step.question?.value ? (stated[index] ?? givesAway(step)) : [],
  );
  return steps.map((step, index) => {
    const twins = secrets.filter((_, other) => runOf(steps[other]) === runOf(step));
    // A task needs its result and its controls.
    const usual = step.task ? secrets[index] : twins.flat();
    return { ...step, hide: stated[index] ?? [...new Set(usual)] };
  });
}
