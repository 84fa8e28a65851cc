import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Frame } from '#sim';
import { ignoreInterruption } from './errors';
import type { RunHandle } from './types';

interface Question<T> {
  readonly run: RunHandle;
  peek(): T | undefined;
  load(signal: AbortSignal): Promise<T>;
}

/** Answers at once from the cache; otherwise keeps the same run's last answer for the time being. */
function useAnswer<T>(question: Question<T> | null): T | null {
  const cached = useMemo(() => question?.peek(), [question]);
  const last = useRef<{ run: RunHandle; answer: T }>(null);
  const [, setArrivals] = useState(0);

  useLayoutEffect(() => {
    if (question && cached) last.current = { run: question.run, answer: cached };
  }, [question, cached]);

  const current = useRef(question);
  useEffect(() => {
    current.current = question;
    if (!question) return;
    const controller = new AbortController();
    const before = last.current;
    // Asking even for what is at hand lets the cache fetch ahead of the cursor.
    question.load(controller.signal).then((answer) => {
      const overtaken = controller.signal.aborted && last.current !== before;
      if (cached || overtaken || current.current?.run !== question.run) return;
      last.current = { run: question.run, answer };
      setArrivals((count) => count + 1);
    }, ignoreInterruption);
    return () => controller.abort();
  }, [question, cached]);

  return cached ?? (question && last.current?.run === question.run ? last.current.answer : null);
}

/** While the cursor moves this may be an earlier frame, but never one of another run. */
export function useFrame(run: RunHandle | null, cycle: number): Frame | null {
  const question = useMemo((): Question<Frame> | null => {
    if (!run) return null;
    const inside = Math.min(Math.max(cycle, 0), run.totalCycles);
    return { run, peek: () => run.peek(inside), load: (signal) => run.frame(inside, { signal }) };
  }, [run, cycle]);
  return useAnswer(question);
}

/** Cycles `from` to `to - 1`, with the same proviso. */
export function useFrames(
  run: RunHandle | null,
  from: number,
  to: number,
): readonly Frame[] | null {
  const question = useMemo(
    (): Question<Frame[]> | null =>
      run && {
        run,
        peek: () => run.peekFrames(from, to),
        load: (signal) => run.frames(from, to, { signal }),
      },
    [run, from, to],
  );
  return useAnswer(question);
}
