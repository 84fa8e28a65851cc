/** The figures that a lesson can quote, and where each comes from. */
import {
  areaOf,
  periodOf,
  type Configuration,
  type Elaborated,
  type Report,
  type RoutedDesign,
  type SynthesisedCost,
  type Trials,
} from '#design';
import { bitLength, toExponents } from '#math';
import { parseListing, productsIn } from '#microcode';
import { phasesNamed, type Timeline } from './events';
import type { Value } from './expression';

export interface LessonRun extends Timeline, Pick<Elaborated, 'manifest' | 'signals'> {
  readonly report: Report;
}

/** One configuration. It is simulated, synthesised or routed only if a figure asks. */
export interface Subject {
  readonly configuration: Configuration;
  run(): Promise<LessonRun>;
  cost(): Promise<SynthesisedCost>;
  routed(): Promise<RoutedDesign>;
  /** Only for the work on a task with trials. */
  readonly trials?: Trials;
  leakingCycles(): Promise<readonly number[]>;
  /** The cycle of the step's event. */
  cycle(): Promise<number>;
}

export type FigureOrigin = 'simulated' | 'synthesised' | 'routed';

interface Figure {
  readonly origins: readonly FigureOrigin[];
  /** It is written in hex, unless a format is named. */
  readonly isBitPattern?: boolean;
  read(subject: Subject, argument: string): Value | Promise<Value>;
}

const given = (read: (configuration: Configuration, argument: string) => Value): Figure => ({
  origins: [],
  read: ({ configuration }, argument) => read(configuration, argument),
});

const simulated = (read: (run: LessonRun, argument: string) => Value): Figure => ({
  origins: ['simulated'],
  read: async (subject, argument) => read(await subject.run(), argument),
});

const synthesised = (read: (cost: SynthesisedCost, argument: string) => Value): Figure => ({
  origins: ['synthesised'],
  read: async (subject, argument) => read(await subject.cost(), argument),
});

const routed = (read: (design: RoutedDesign) => Value): Figure => ({
  origins: ['routed'],
  read: async (subject) => read(await subject.routed()),
});

const bitPattern = (figure: Figure): Figure => ({ ...figure, isBitPattern: true });

function required<T>(value: T | null | undefined, lack: string): T {
  if (value === null || value === undefined) throw new Error(lack);
  return value;
}

function coordinate({ report: { results } }: LessonRun, name: 'x' | 'y'): Value {
  const [result] = results;
  if (!('point' in result)) throw new Error('The result is not a point: use "result".');
  return result.point?.[name] ?? null;
}

function lengthsOf(run: LessonRun, phase: string): number[] {
  return phasesNamed(run, phase).map(({ start, end }) => end - start);
}

function gatesOf({ multiplier }: SynthesisedCost): { and: number; xor: number } {
  return required(multiplier, 'This core has no polynomial multiplier.');
}

function scalarOf({ inputs }: Configuration): bigint {
  return required(inputs.k[0], 'This operation takes no scalar.');
}

/** The products, in one section of a student's listings, whose cycle is left to the scheduler. */
function unpinnedIn({ core }: Configuration, section: string): number {
  return Object.entries(core.own?.files ?? {})
    .filter(([path]) => path.endsWith('.ucode'))
    .flatMap(([path, text]) => parseListing(path, text).sections)
    .flatMap(({ name, statements }) => (name === section ? statements : []))
    .map(
      ({ expression, pin }) =>
        productsIn(expression) - Number(!!pin && expression.kind === 'multiply'),
    )
    .reduce((sum, count) => sum + count, 0);
}

export const FIGURES: Readonly<Record<string, Figure>> = {
  a: bitPattern(given(({ inputs }) => inputs.a)),
  b: bitPattern(given(({ inputs }) => inputs.b)),
  k: bitPattern(given(scalarOf)),
  px: bitPattern(given(({ inputs }) => inputs.point.x)),
  py: bitPattern(given(({ inputs }) => inputs.point.y)),
  keyBits: given((configuration) => bitLength(scalarOf(configuration))),
  keyOnes: given((configuration) => toExponents(scalarOf(configuration)).length),
  unpinned: given(unpinnedIn),
  parameter: given(({ parameters }, name) => {
    if (typeof parameters[name] === 'number') return parameters[name];
    throw new Error(`The core has no numeric parameter "${name}".`);
  }),

  cycles: simulated(({ report }) => report.cycles),
  totalCycles: simulated(({ report }) => report.totalCycles),
  cycleSpread: {
    origins: ['simulated'],
    read({ trials }) {
      const { mostCycles, fewestCycles } = required(
        trials,
        'cycleSpread is for a task with trials.',
      );
      return mostCycles - fewestCycles;
    },
  },
  leaks: {
    origins: ['simulated'],
    async read(subject, name) {
      const [run, cycles] = await Promise.all([subject.run(), subject.leakingCycles()]);
      const phases = phasesNamed(run, name);
      return cycles.filter((at) => phases.some(({ start, end }) => at >= start && at < end)).length;
    },
  },
  result: bitPattern(
    simulated(({ report: { results } }) => {
      if ('value' in results[0]) return results[0].value;
      if ('valid' in results[0]) return BigInt(results[0].valid);
      throw new Error('The result is a point: use "x" and "y".');
    }),
  ),
  x: bitPattern(simulated((run) => coordinate(run, 'x'))),
  y: bitPattern(simulated((run) => coordinate(run, 'y'))),
  infinity: simulated((run) => Number(coordinate(run, 'x') === null)),
  count: simulated(
    ({ phases }, name) => phases.filter((p) => [p.id, p.label].includes(name)).length,
  ),
  cyclesIn: simulated((run, phase) => lengthsOf(run, phase).reduce((sum, n) => sum + n)),
  shortest: simulated((run, phase) => Math.min(...lengthsOf(run, phase))),
  longest: simulated((run, phase) => Math.max(...lengthsOf(run, phase))),
  signal: {
    origins: ['simulated'],
    isBitPattern: true,
    read: async (subject, name) =>
      (await (await subject.run()).frame(await subject.cycle())).value(name),
  },

  lut4: synthesised(({ lut4 }) => lut4),
  lut6: synthesised(({ lut6 }) => lut6),
  dsp: synthesised(({ dsp }) => dsp),
  area: synthesised(areaOf),
  lut6In: synthesised(({ blocks }, id) => {
    const block = blocks.find((each) => each.id === id);
    return required(block, `No block "${id}" among ${blocks.map((each) => each.id).join(', ')}.`)
      .lut6;
  }),
  flipFlops: synthesised(({ flipFlops }) => flipFlops),
  delayNs: synthesised(({ delayNs }) => delayNs),
  andGates: synthesised((cost) => gatesOf(cost).and),
  xorGates: synthesised((cost) => gatesOf(cost).xor),
  gates: synthesised(({ multiplier, gates }) =>
    multiplier ? multiplier.and + multiplier.xor : gates,
  ),
  underused: synthesised(({ underused }) => underused.lut6),
  timeUs: {
    origins: ['simulated', 'synthesised'],
    async read(subject) {
      const [{ report }, { delayNs }] = await Promise.all([subject.run(), subject.cost()]);
      return (report.totalCycles * delayNs) / 1000;
    },
  },

  fmaxMHz: routed(({ fmaxMHz }) => fmaxMHz),
  periodNs: routed(periodOf),
  logicNs: routed(({ criticalPath }) => criticalPath.logicNs),
  wireNs: routed(({ criticalPath }) => criticalPath.wireNs),
  routedUs: {
    origins: ['simulated', 'routed'],
    async read(subject) {
      const [{ report }, { fmaxMHz }] = await Promise.all([subject.run(), subject.routed()]);
      return report.totalCycles / fmaxMHz;
    },
  },
};
