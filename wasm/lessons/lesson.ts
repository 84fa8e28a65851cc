/** A lesson as data. docs/lessons.md describes the Markdown that it is read from. */
import { InputError } from '#base';
import type { Expression } from './expression';

export interface Place {
  readonly file: string;
  readonly line: number;
}

export class LessonError extends InputError {
  constructor(
    readonly place: Place,
    reason: string,
  ) {
    super(`${place.file}:${place.line}: ${reason}`);
  }
}

/** Gives the place to any failure that has none yet. */
export function placed(place: Place, error: unknown): LessonError {
  if (error instanceof LessonError) return error;
  return new LessonError(place, error instanceof Error ? error.message : String(error));
}

export function at<T>(place: Place, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw placed(place, error);
  }
}

export type Texts = Readonly<Record<string, string>>;
export type Choices = Readonly<Record<string, readonly string[]>>;

/** Markdown with `$mathematics$`, `{{figures}}` and `[terms](term:id)`. */
export interface Prose {
  readonly text: string;
  readonly place: Place;
}

/** A core with the parameters, operation and inputs of one run. */
export interface Setup {
  readonly core: string;
  readonly settings: Texts;
  /** The inputs that are yet to be drawn for a student. */
  readonly draws: Readonly<Record<string, Draw>>;
  readonly place: Place;
}

export interface Draw {
  /** Where the lesson says `random`. Steps that inherit the input get the same number. */
  readonly origin: string;
  /** Its exact length, if that is not left to the operation. */
  readonly bits?: number;
}

/** A moment of a run, named so that it survives a change of timing. */
export interface RunEvent {
  /** The id or the label of a phase, or `start` or `end` of the run. */
  readonly phase: string;
  /** Counts from 1 among the phases of that name. */
  readonly nth: number;
  /** The first cycle of the phase in which these signals have these values. */
  readonly when: Readonly<Record<string, bigint>>;
  readonly after: number;
  readonly place: Place;
}

export interface Condition {
  readonly source: string;
  readonly expression: Expression & { kind: 'operation' };
  readonly place: Place;
}

/** How a typed answer is asked for, which decides what plain digits mean. */
export const ANSWER_FORMS = ['dec', 'whole', 'percent', 'hex', 'bin', 'poly', 'point'] as const;
export type AnswerForm = (typeof ANSWER_FORMS)[number];

/** The students' copy of a graded lesson has no `answer`, `value`, `why` or `solution`. */
export interface Question {
  readonly ask: Prose;
  readonly points: number;
  /** Empty where the answer is typed. */
  readonly options: readonly Prose[];
  /** An index into the options. */
  readonly answer?: number;
  readonly form?: AnswerForm;
  /** The right typed answer: one expression, or two for a point. */
  readonly value?: { readonly parts: readonly Expression[]; readonly place: Place };
  readonly why?: Prose;
}

/** A design that the student writes. */
export interface Workpiece {
  /** With its core.yaml. */
  readonly given: Texts;
  /** The files that the student may change, as they are at first. */
  readonly start: Texts;
  readonly solution?: Texts;
  /** It is the step's core with other files, and not a module. */
  readonly isVariant: boolean;
}

export interface Task {
  readonly goal: Prose;
  readonly points: number;
  readonly requirements: readonly { readonly label: Prose; readonly condition: Condition }[];
  /** How many random inputs the work is tried on. With none, it is judged by its one run. */
  readonly trials: number;
  readonly workpiece?: Workpiece;
  readonly hint?: Prose;
  readonly why?: Prose;
  /** Values for the step's choices and inputs, which may quote figures. */
  readonly solution?: { readonly settings: Texts; readonly place: Place };
}

/** What a student has made of a task. */
export interface Work {
  readonly settings: Texts;
  readonly files: Texts;
}

export const HIDEABLE = [
  ...['result', 'key', 'future', 'waveforms', 'narration', 'cost', 'other-views'],
  ...['schedule', 'segments', 'tree', 'datapath', 'curve', 'source', 'power'],
] as const;

export interface Step {
  /** What progress knows it by: its title, which outlives edits, numbered if it is repeated. */
  readonly id: string;
  readonly title: string;
  readonly prose: Prose;
  readonly setup: Setup;
  readonly at?: RunEvent;
  /** The id of a panel, or `waveforms`, `cost` or `puzzle`. */
  readonly view?: string;
  /** Ids of blocks and names of signals to light up. */
  readonly highlight: readonly string[];
  /** Keys that the views keep in the link, such as `signals`. */
  readonly link: Texts;
  /** The parameters that the reader is invited to change, and the values on offer. */
  readonly choices: Choices;
  /** The inputs that the reader is invited to change. */
  readonly inputs: readonly string[];
  /** Other runs, whose figures the prose reaches as `name.figure`. */
  readonly others: Readonly<Record<string, Setup>>;
  /** What the prose asserts, in a form that can be checked. */
  readonly claims: readonly Condition[];
  /** What would give an answer away. */
  readonly hide: readonly string[];
  readonly question?: Question;
  readonly task?: Task;
}

export interface Lesson {
  readonly slug: string;
  readonly title: string;
  readonly summary: string;
  readonly order: number;
  readonly isGraded: boolean;
  /** A hand-in is marked only against the edition that it was made with. */
  readonly edition: string;
  readonly steps: readonly Step[];
}

export interface Term {
  readonly id: string;
  readonly name: string;
  readonly definition: Prose;
}

/** How the step's fields and its tree write their values. */
export function radixOf({ link }: Step): 'hex' | 'binary' {
  return link.radix === 'binary' ? 'binary' : 'hex';
}

/** Every piece of prose of a step. */
export function proseOf({ prose, question, task }: Step): Prose[] {
  return [
    prose,
    ...(question ? [question.ask, ...question.options, question.why] : []),
    ...(task ? [task.goal, task.hint, task.why, ...task.requirements.map((r) => r.label)] : []),
  ].filter((piece) => piece !== undefined);
}

/** Each match of a global pattern in a piece of prose, with the line that it is on. */
export function matchesIn(
  { text, place }: Prose,
  pattern: RegExp,
): { found: string; place: Place }[] {
  return [...text.matchAll(pattern)].map((match) => ({
    found: match[1],
    place: {
      file: place.file,
      line: place.line + text.slice(0, match.index).split('\n').length - 1,
    },
  }));
}

export function describeSettings(settings: Texts): string {
  return Object.entries(settings)
    .map(([name, value]) => `${name} = ${value}`)
    .join(', ');
}
