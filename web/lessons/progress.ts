/** What the reader has done, kept in the browser. Steps are known by their ids. */
import * as z from 'zod';
import { create } from 'zustand';
import type { Lesson } from '#lessons';
import { readStored, writeStored } from '#state';

/** Each format has a key of its own, so that an older tab can never damage a later one. */
const KEY = 'progress.v2';
/** The same record, without the fields from `furthest` on. */
const FIRST_KEY = 'progress.v1';

const STEP_NUMBER = z.int().nonnegative().catch(0);
const SETTINGS_BY_STEP = z.record(z.string(), z.record(z.string(), z.string())).catch({});

const LESSON_PROGRESS = z.object({
  step: STEP_NUMBER,
  answers: z.record(z.string(), z.int()).catch({}),
  solved: z.array(z.string()).catch([]),
  furthest: STEP_NUMBER,
  /** The values of a task's controls: as they were left, and as they last solved it. */
  attempts: SETTINGS_BY_STEP,
  solutions: SETTINGS_BY_STEP,
  /** The order of the products on each of the puzzle's boards. */
  boards: z.record(z.string(), z.array(z.int())).catch({}),
});

export type LessonProgress = z.infer<typeof LESSON_PROGRESS>;
type Progress = Record<string, LessonProgress>;

const UNSTARTED: LessonProgress = LESSON_PROGRESS.parse({});

/** Keeps whatever makes sense of a damaged record. */
export function parseProgress(stored: unknown): Progress {
  return z.record(z.string(), LESSON_PROGRESS.catch(UNSTARTED)).catch({}).parse(stored);
}

function storedProgress(): Progress {
  return { ...parseProgress(readStored(FIRST_KEY)), ...parseProgress(readStored(KEY)) };
}

export const useProgress = create<Progress>(storedProgress);

/** A title such as "constructor" must not find what every object inherits. */
export function entryOf<T>(entries: Readonly<Record<string, T>>, id: string): T | undefined {
  return Object.hasOwn(entries, id) ? entries[id] : undefined;
}

export function progressIn(all: Progress, slug: string): LessonProgress {
  return entryOf(all, slug) ?? UNSTARTED;
}

export function record(
  slug: string,
  change: (before: LessonProgress) => Partial<LessonProgress>,
): void {
  // Another tab may have got further since this one last looked.
  const all = { ...useProgress.getState(), ...parseProgress(readStored(KEY)) };
  const before = progressIn(all, slug);
  useProgress.setState({ ...all, [slug]: { ...before, ...change(before) } });
  writeStored(KEY, useProgress.getState());
}

export function recordVisit(slug: string, number: number): void {
  record(slug, ({ step, furthest }) => ({
    step: number,
    furthest: Math.max(furthest, step, number),
  }));
}

export function forgetProgress(): void {
  useProgress.setState({}, true);
  for (const key of [FIRST_KEY, KEY]) writeStored(key, {});
}

/** The last step has been reached, and every task solved. */
export function isComplete({ steps }: Lesson, { step, furthest, solved }: LessonProgress): boolean {
  const isSolved = steps.every(({ id, task }) => !task || solved.includes(id));
  return isSolved && Math.max(step, furthest) >= steps.length;
}
