import { useEffect, useState } from 'react';
import { useBusy } from '#state';

type Outcome<T> = { readonly value?: T; readonly error?: unknown };

/**
 * The outcome of a memoised job: empty while it is under way, or if there is none. A new job
 * replaces the old one, whose answer is then ignored.
 */
export function useAsync<T>(job: (() => Promise<T>) | null): Outcome<T> {
  const [settled, setSettled] = useState<{ job: unknown; outcome: Outcome<T> } | null>(null);
  useEffect(() => {
    let current = true;
    job?.().then(
      (value) => current && setSettled({ job, outcome: { value } }),
      (error: unknown) => current && setSettled({ job, outcome: { error } }),
    );
    return () => {
      current = false;
    };
  }, [job]);
  const outcome = settled?.job === job ? settled.outcome : null;
  useBusy(job !== null && !outcome);
  return outcome ?? {};
}
