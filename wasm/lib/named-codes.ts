import type { Frame } from '#sim';

/** The entry whose key, a constant of the RTL, has this value. */
export function entryFor<T>(
  frame: Frame,
  value: number,
  byConstant: Readonly<Record<string, T>>,
): T | undefined {
  return Object.entries(byConstant).find(([name]) => frame.constant(name) === value)?.[1];
}
