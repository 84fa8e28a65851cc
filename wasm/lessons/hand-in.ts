/** The file that a student hands in. It holds work, and no score. */
import * as z from 'zod';
import { InputError } from '#base';
import { LONGEST_NAME, studentKey } from './setups';

export const MOST_HAND_IN_BYTES = 2_000_000;
export const TOO_LARGE = `The file is larger than ${MOST_HAND_IN_BYTES / 1e6} MB, which no hand-in is.`;
export const HAND_IN_FORMAT = 'curvescope hand-in';

const texts = z.record(z.string(), z.string());

const HAND_IN = z.object({
  format: z.literal(HAND_IN_FORMAT),
  v: z.literal(1),
  student: z
    .string()
    .max(LONGEST_NAME)
    .refine((name) => studentKey(name) !== '' && !/\p{Cc}/u.test(name)),
  lesson: z.string().max(300),
  edition: z.string().max(100),
  saved: z.iso.datetime({ offset: true }),
  /** By step: the typed text, or the number of the option, from 1. */
  answers: texts,
  tasks: z.record(z.string(), z.object({ settings: texts, files: texts })),
});

export type HandIn = z.infer<typeof HAND_IN>;

export function writeHandIn(content: Omit<HandIn, 'format' | 'v'>): string {
  return `${JSON.stringify({ format: HAND_IN_FORMAT, v: 1, ...content }, null, 2)}\n`;
}

/** Throws an `InputError`. */
export function readHandIn(text: string): HandIn {
  let data: { v?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch {
    const isOurs = text.includes(HAND_IN_FORMAT);
    throw new InputError(isOurs ? 'The file is damaged or cut short.' : 'The file is no hand-in.');
  }
  const parsed = HAND_IN.safeParse(data);
  if (parsed.success) return parsed.data;
  const [key = 'format'] = parsed.error.issues[0].path;
  if (key === 'format') throw new InputError('The file is no hand-in.');
  if (key === 'v' && Number(data!.v) > 1)
    throw new InputError('The file is from a later release of Curvescope.');
  throw new InputError(`The file is damaged: its "${String(key)}" cannot be read.`);
}

/** What can still be made out of a file that cannot be read. */
export function fieldIn(text: string, key: 'student' | 'lesson'): string | undefined {
  return new RegExp(`"${key}": ?"([^"\\\\\\n]{1,${LONGEST_NAME}})"`).exec(text.slice(0, 2000))?.[1];
}

/** Safe in any file system, and in any script. */
export function fileStem(text: string): string {
  const words = text.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['student'];
  return [...words.join('-')].slice(0, 40).join('');
}
