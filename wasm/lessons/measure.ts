/** Fills in the figures of a step, and judges its claims and its task. */
import {
  costFor,
  overflowWords,
  type Configuration,
  type DesignSynthesis,
  type Routing,
} from '#design';
import type { Sources } from '#sim';
import { configureSetup } from './designs';
import { cycleOf } from './events';
import { evaluate, figuresIn, type Expression, type Value } from './expression';
import { FIGURES, type FigureOrigin, type LessonRun, type Subject } from './figures';
import { placed, type Place, type Setup, type Step } from './lesson';
import { formatValue, parsePlaceholder, type Formatted } from './placeholders';

/** Where runs and syntheses come from: the page's backend, or the tools themselves. */
export interface Bench {
  readonly sources: Sources;
  run(configuration: Configuration): Promise<LessonRun>;
  synthesis(configuration: Configuration): Promise<DesignSynthesis | null>;
  /** On the default device. */
  routing(configuration: Configuration): Promise<Routing | null>;
}

export interface Reading extends Formatted {
  readonly origins: readonly FigureOrigin[];
}

/** Something that the reader ran, in the hope of solving the task. */
export interface Attempt {
  readonly configuration: Configuration;
  readonly run: LessonRun;
}

export interface Mark {
  readonly met: boolean;
  /** The left side of the requirement's comparison. */
  readonly actual: Reading;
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
    private readonly step: Step,
    private readonly bench: Bench,
  ) {}

  private subjectOf(configuration: Configuration, known?: LessonRun): Subject {
    const run = once(async () => known ?? this.bench.run(configuration));
    const { at } = this.step;
    return {
      configuration,
      run,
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

  /** One mark for each requirement. A wrong result meets none. */
  mark({ configuration, run }: Attempt): Promise<Mark[]> {
    const own = this.subjectOf(configuration, run);
    const requirements = this.step.task?.requirements ?? [];
    return Promise.all(
      requirements.map(async ({ condition: { expression, place } }) => {
        const holds = await this.evaluate(expression, place, own);
        const actual = await this.evaluate(expression.left, place, own);
        return {
          met: holds === true && run.report.matchesReference === true,
          actual: { ...formatValue(actual), origins: originsOf(expression.left) },
        };
      }),
    );
  }
}
