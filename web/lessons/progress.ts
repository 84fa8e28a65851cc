/** What the reader has done, kept in the browser. Steps are known by their ids. */
import * as z from 'zod';
import { create } from 'zustand';
import { useSketches } from '#engine';
import { entryOf, type Lesson } from '#lessons';
import { deleteSketch } from '#pages/editor';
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
  /** Whose numbers a graded lesson shows. */
  student: z.string().catch(''),
  typed: z.record(z.string(), z.string()).catch({}),
  /** The tasks whose solution was looked at before they were solved. */
  shown: z.array(z.string()).catch([]),
  /** The typed questions of a practice lesson that were answered rightly, or given up. */
  revealed: z.array(z.string()).catch([]),
  /** A task's files as they were before a solution, or the first text, took their place. */
  setAside: SETTINGS_BY_STEP,
});

export type LessonProgress = z.infer<typeof LESSON_PROGRESS>;
type Progress = Record<string, LessonProgress>;

export const UNSTARTED: LessonProgress = LESSON_PROGRESS.parse({});

/** Keeps whatever makes sense of a damaged record. */
export function parseProgress(stored: unknown): Progress {
  return z.record(z.string(), LESSON_PROGRESS.catch(UNSTARTED)).catch({}).parse(stored);
}

function storedProgress(): Progress {
  return { ...parseProgress(readStored(FIRST_KEY)), ...parseProgress(readStored(KEY)) };
}

export const useProgress = create<Progress>(storedProgress);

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
  for (const [id, sketch] of Object.entries(useSketches.getState()))
    if (sketch?.editable) deleteSketch(id);
  useProgress.setState({}, true);
  for (const key of [FIRST_KEY, KEY]) writeStored(key, {});
}

export function recordTask(slug: string, id: string, outcome: 'solved' | 'shown'): void {
  record(slug, (before) =>
    [...before.solved, ...before.shown].includes(id) ? {} : { [outcome]: [...before[outcome], id] },
  );
}

/** The last step has been reached, and every task solved or its solution seen. */
export function isComplete({ steps }: Lesson, progress: LessonProgress): boolean {
  const { step, furthest, solved, shown } = progress;
  const isThrough = steps.every(({ id, task }) => !task || [...solved, ...shown].includes(id));
  return isThrough && Math.max(step, furthest) >= steps.length;
}
