/** Places where a step plays, but its text and the picture beside it would disagree. */
import { quote } from '#base';
import { ownInstruments, settingsOf, withDerivedInstruments, type Configuration } from '#design';
import type { LessonRun } from './figures';
import { LessonError, matchesIn, proseOf, radixOf, type Place, type Step } from './lesson';
import { parsePlaceholder, PLACEHOLDER, type Placeholder } from './placeholders';

type Quoted = Placeholder & { readonly place: Place };

function quotedIn(step: Step): Quoted[] {
  return proseOf(step)
    .flatMap((prose) => matchesIn(prose, PLACEHOLDER))
    .map(({ found, place }) => ({ ...parsePlaceholder(found), place }));
}

function onCycles(step: Step, { report }: LessonRun): LessonError[] {
  const own = (name: string): Quoted | undefined =>
    quotedIn(step).find(({ expression: e }) => e.kind === 'figure' && !e.run && e.name === name);
  const total = own('totalCycles');
  if (!total || own('cycles') || report.totalCycles === report.cycles) return [];
  const reason = `The text says ${report.totalCycles} cycles, and the result card below it ${report.cycles}. Quote {{cycles}} too, and say what the rest is.`;
  return [new LessonError(total.place, reason)];
}

function onRadix(step: Step): LessonError[] {
  const binary = quotedIn(step).find(({ format }) => format === 'bin');
  if (!binary || step.view !== 'tree' || radixOf(step) === 'binary') return [];
  const reason = 'The text is in binary, and the tree in hex. Add "link: { radix: binary }".';
  return [new LessonError(binary.place, reason)];
}

function onInputs({ inputs, setup }: Step, configuration: Configuration): LessonError[] {
  const settings = settingsOf(configuration);
  const reason = (name: string): string =>
    `The step offers the input ${name}, which ${configuration.operation.id} does not take.`;
  return inputs
    .filter((name) => !(name in settings))
    .map((name) => new LessonError(setup.place, reason(name)));
}

async function onHighlight(
  { view, highlight, setup }: Step,
  configuration: Configuration,
  run: LessonRun,
): Promise<LessonError[]> {
  if (view !== 'datapath') return [];
  const { blocks } = withDerivedInstruments(ownInstruments(configuration), run).datapath;
  const frame = await run.frame(0);
  const isBlock = (name: string): boolean => blocks.some((b) => [b.id, b.kind].includes(name));
  const known = blocks.map(({ id }) => id).join(', ');
  const reason = (name: string): string =>
    `No block or signal ${quote(name)} can be highlighted. The blocks are ${known}.`;
  return highlight
    .filter((name) => !isBlock(name) && !frame.has(name))
    .map((name) => new LessonError(setup.place, reason(name)));
}

export async function remarksOn(
  step: Step,
  configuration: Configuration,
  run: LessonRun,
): Promise<LessonError[]> {
  return [
    ...onCycles(step, run),
    ...onRadix(step),
    ...onInputs(step, configuration),
    ...(await onHighlight(step, configuration, run)),
  ];
}
