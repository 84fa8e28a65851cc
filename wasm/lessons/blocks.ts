/** The YAML blocks of a lesson: their shapes, and reading one so that a mistake has a line. */
import { isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import * as z from 'zod';
import { ANSWER_FORMS, HIDEABLE, LessonError, type Place } from './lesson';

const QUOTING = 'Put a text in quotes if it starts with "{{" or holds ": ".';

const text = z
  .string({
    error: ({ input }) =>
      typeof input === 'object' ? `Expected a text. ${QUOTING}` : 'Expected a text.',
  })
  .min(1, 'Expected a text.');
const texts = z.record(z.string(), text);
const list = z.array(text);
const count = text.regex(/^\d+$/, 'Expected a whole number.').transform(Number);
const bits = text.regex(/^(\d+|0x[\da-f]+)$/i, 'Expected a number.').transform(BigInt);

const points = text
  .regex(/^\d{1,4}(\.\d{1,2})?$/, 'Expected a number of points, such as 2 or 0.5.')
  .transform(Number)
  .default(1);
const MOST_TRIALS = 10_000;

export const FRONT_MATTER = z.strictObject({
  title: text,
  summary: text,
  order: count.optional(),
  graded: z.stringbool({ error: 'Expected true or false.' }).default(false),
  /** The build writes this into the students' copy. */
  answers: z.literal('withheld').optional(),
});

const EVENT = z.preprocess(
  (value) => (typeof value === 'string' ? { phase: value } : value),
  z.strictObject({
    phase: text,
    nth: count.refine((nth) => nth > 0, 'Phases are counted from 1.').default(1),
    when: z.record(z.string(), bits).default({}),
    after: count.default(0),
  }),
);

export const EXPLORER = z.strictObject({
  core: text.optional(),
  set: texts.default({}),
  at: EVENT.optional(),
  view: text.optional(),
  highlight: list.default([]),
  link: texts.default({}),
  choices: z.record(z.string(), list.min(1)).default({}),
  inputs: z.array(z.enum(['a', 'b', 'k', 'x', 'y', 'program'])).default([]),
  others: z.record(z.string(), texts).default({}),
  claims: list.default([]),
  hide: z.array(z.enum(HIDEABLE)).optional(),
});

export const QUESTION = z.strictObject({
  ask: text,
  options: list.min(2, 'A question needs at least two options.').optional(),
  answer: text.optional(),
  form: z.enum(ANSWER_FORMS).optional(),
  why: text.optional(),
  points,
});

export const TASK = z.strictObject({
  goal: text,
  require: texts.default({}),
  trials: count.refine((n) => n <= MOST_TRIALS, `At most ${MOST_TRIALS}.`).optional(),
  hint: text.optional(),
  why: text.optional(),
  solution: texts.optional(),
  points,
});

export interface Block<T> {
  readonly data: T;
  /** The place of the value at this path, or of the nearest one above it that is written out. */
  placeOf(...path: PropertyKey[]): Place;
}

export function readBlock<T>(source: string, start: Place, schema: z.ZodType<T>): Block<T> {
  const lineCounter = new LineCounter();
  // The failsafe schema keeps every scalar a text: the hex operand 1e5 is not 100000.
  const document = parseDocument(source, { schema: 'failsafe', lineCounter, prettyErrors: false });
  const placeAt = (offset: number): Place => ({
    file: start.file,
    line: start.line + lineCounter.linePos(offset).line - 1,
  });
  const [syntaxError] = document.errors;
  if (syntaxError) {
    const { code, message, pos } = syntaxError;
    const mayLackQuotes = code === 'BLOCK_AS_IMPLICIT_KEY' || code === 'UNEXPECTED_TOKEN';
    throw new LessonError(placeAt(pos[0]), `${message}.${mayLackQuotes ? ` ${QUOTING}` : ''}`);
  }

  function placeOf(...path: PropertyKey[]): Place {
    if (path.length === 0) return start;
    const node = document.getIn(path, true);
    if (!isNode(node) || !node.range) return placeOf(...path.slice(0, -1));
    const { line } = placeAt(node.range[0]);
    // A block scalar's text begins below its key, and so does a nested mapping.
    const shift =
      isScalar(node) && node.type?.startsWith('BLOCK') ? 1 : isMap(node) && !node.flow ? -1 : 0;
    return { file: start.file, line: line + shift };
  }

  const parsed = schema.safeParse(document.toJS() ?? {});
  if (parsed.success) return { data: parsed.data, placeOf };
  const [issue] = parsed.error.issues;
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path;
  const reason = issue.code === 'unrecognized_keys' ? 'Unknown key.' : issue.message;
  throw new LessonError(
    placeOf(...path),
    path.length > 0 ? `${path.join('.')}: ${reason}` : reason,
  );
}
