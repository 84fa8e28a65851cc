/** What the reader has done, kept in the browser. Steps are known by title, which outlives edits. */
import * as z from 'zod';
import { create } from 'zustand';
import type { Lesson } from '../../wasm/cores/lessons';
import { readStored, writeStored } from '../state/storage';

/** A later format takes another key, so that an older tab can never damage it. */
const KEY = 'progress.v1';

const LESSON_PROGRESS = z.object({
  step: z.int().nonnegative().catch(0),
  answers: z.record(z.string(), z.int()).catch({}),
  solved: z.array(z.string()).catch([]),
});

export type LessonProgress = z.infer<typeof LESSON_PROGRESS>;
type Progress = Record<string, LessonProgress>;

const UNSTARTED: LessonProgress = { step: 0, answers: {}, solved: [] };

/** Keeps whatever makes sense of a damaged record. */
export function parseProgress(stored: unknown): Progress {
  return z.record(z.string(), LESSON_PROGRESS.catch(UNSTARTED)).catch({}).parse(stored);
}

export const useProgress = create<Progress>(() => parseProgress(readStored(KEY)));

export function progressIn(all: Progress, slug: string): LessonProgress {
  return Object.hasOwn(all, slug) ? all[slug] : UNSTARTED;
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

export function forgetProgress(): void {
  useProgress.setState({}, true);
  writeStored(KEY, {});
}

/** Every task is solved; in a lesson without one, the last step has been reached. */
export function isComplete({ steps }: Lesson, { step, solved }: LessonProgress): boolean {
  const tasks = steps.filter(({ task }) => task);
  if (tasks.length === 0) return step >= steps.length;
  return tasks.every(({ title }) => solved.includes(title));
}
