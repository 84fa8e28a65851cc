/** Fills in the figures of a step, and judges its claims and its task. */
import {
  costFor,
  overflowWords,
  type Configuration,
  type DesignSynthesis,
  type Routing,
  type Trials,
} from '#design';
import type { Sources } from '#sim';
import { configureSetup } from './designs';
import { cycleOf } from './events';
import { evaluate, figuresIn, type Expression, type Value } from './expression';
import { FIGURES, type FigureOrigin, type LessonRun, type Subject } from './figures';
import { placed, type Place, type Setup, type Step, type Texts } from './lesson';
import { formatValue, parsePlaceholder, PLACEHOLDER, type Formatted } from './placeholders';

/** Where runs and syntheses come from: the page's backend, or the tools themselves. */
export interface Bench {
  readonly sources: Sources;
  run(configuration: Configuration): Promise<LessonRun>;
  synthesis(configuration: Configuration): Promise<DesignSynthesis | null>;
  /** On the default device. */
  routing(configuration: Configuration): Promise<Routing | null>;
  trials(configuration: Configuration, count: number): Promise<Trials>;
  leakingCycles(configuration: Configuration): Promise<readonly number[]>;
}

export interface Reading extends Formatted {
  readonly origins: readonly FigureOrigin[];
}

export interface Mark {
  readonly met: boolean;
  /** The left side of the requirement's comparison. Work that fails a trial is not measured. */
  readonly actual?: Reading;
}

export interface Verdict {
  /** Where the task has them. They count as a requirement, ahead of the others. */
  readonly trials?: Trials;
  readonly marks: readonly Mark[];
}

/** For the trials, if any, and each requirement. */
export function metIn({ trials, marks }: Verdict): boolean[] {
  return [...(trials ? [!trials.failure] : []), ...marks.map(({ met }) => met)];
}

function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => (made ??= make());
}

function originsOf(expression: Expression): FigureOrigin[] {
  return [...new Set(figuresIn(expression).flatMap(({ name }) => FIGURES[name].origins))];
}

/** Runs and synthesises each setup of the step at most once, and only when a figure needs it. */
export class StepMeasurer {
  private readonly subjects = new Map<Setup, Promise<Subject>>();

  constructor(
    readonly step: Step,
    readonly bench: Bench,
  ) {}

  private subjectOf(configuration: Configuration, known?: LessonRun, trials?: Trials): Subject {
    const run = once(async () => {
      const own = known ?? (await this.bench.run(configuration));
      if (!trials) return own;
      const slowest = { cycles: trials.mostCycles, totalCycles: trials.mostTotalCycles };
      return { ...own, report: { ...own.report, ...slowest } };
    });
    const { at } = this.step;
    return {
      configuration,
      run,
      trials,
      leakingCycles: once(() => this.bench.leakingCycles(configuration)),
      cycle: once(async () => (at ? cycleOf(at, await run()) : (await run()).totalCycles)),
      cost: once(async () => {
        const cost = await this.bench.synthesis(configuration);
        if (!cost) throw new Error('This site has no synthesis of the design.');
        return costFor(cost, configuration.operation.id);
      }),
      routed: once(async () => {
        const routing = await this.bench.routing(configuration);
        if (!routing) throw new Error('This site has no routed figures for the design.');
        if (!routing.fits) throw new Error(`The design does not fit. ${overflowWords(routing)}`);
        return routing;
      }),
    };
  }

  subject(setup = this.step.setup): Promise<Subject> {
    if (!this.subjects.has(setup)) {
      const configured = configureSetup(setup, this.bench.sources);
      this.subjects.set(
        setup,
        configured.then((configuration) => this.subjectOf(configuration)),
      );
    }
    return this.subjects.get(setup)!;
  }

  /** @param own stands in for the step's own run, as the reader's attempt at a task does. */
  async evaluate(expression: Expression, place: Place, own?: Subject): Promise<Value> {
    try {
      return await evaluate(expression, async ({ run, name, argument }) => {
        const subject = run ? this.subject(this.step.others[run]) : (own ?? this.subject());
        return FIGURES[name].read(await subject, argument ?? '');
      });
    } catch (error) {
      throw placed(place, error);
    }
  }

  /** @param placeholder what stands between the double braces. */
  async read(placeholder: string, place: Place): Promise<Reading> {
    const { expression, format } = parsePlaceholder(placeholder);
    const value = await this.evaluate(expression, place);
    return { ...formatValue(value, format), origins: originsOf(expression) };
  }

  /** The values of the task's solution, with its figures filled in. */
  async solution(): Promise<Texts> {
    const { settings, place } = this.step.task!.solution!;
    const filled = Object.entries(settings).map(async ([name, text]) => {
      let rest = text;
      for (const [whole, source] of text.matchAll(PLACEHOLDER)) {
        const value = await this.evaluate(parsePlaceholder(source).expression, place);
        const radix = this.step.inputs.includes(name) && name !== 'program' ? 16 : 10;
        rest = rest.replace(whole, (value as number | bigint | null)?.toString(radix) ?? '');
      }
      return [name, rest];
    });
    return Object.fromEntries(await Promise.all(filled));
  }

  /** A wrong result meets no requirement. @param run that of the configuration, if it is at hand. */
  async judge(configuration: Configuration, run?: LessonRun): Promise<Verdict> {
    const { requirements, trials: count } = this.step.task!;
    const trials = count > 0 ? await this.bench.trials(configuration, count) : undefined;
    if (trials?.failure) return { trials, marks: requirements.map(() => ({ met: false })) };
    const own = this.subjectOf(configuration, run, trials);
    const isRight = Boolean(trials) || (await own.run()).report.matchesReference === true;
    const marks = requirements.map(async ({ condition: { expression, place } }) => {
      const holds = await this.evaluate(expression, place, own);
      const actual = await this.evaluate(expression.left, place, own);
      return {
        met: holds === true && isRight,
        actual: { ...formatValue(actual), origins: originsOf(expression.left) },
      };
    });
    return { trials, marks: await Promise.all(marks) };
  }
}
