import { useEffect, useRef, type RefObject } from 'react';

/**
 * A ref for the reply to something that the reader did, which scrolls into sight when `subject`
 * changes. The first known subject does not count: a step opens at its top.
 */
export function useReveal(subject: unknown): RefObject<HTMLDivElement | null> {
  const reply = useRef<HTMLDivElement>(null);
  const last = useRef<unknown>(undefined);
  useEffect(() => {
    if (subject === undefined) return;
    if (last.current !== undefined && last.current !== subject) {
      reply.current?.scrollIntoView({ block: 'nearest' });
    }
    last.current = subject;
  }, [subject]);
  return reply;
}
