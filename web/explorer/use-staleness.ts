import { useEffect, useState } from 'react';
import { currentRun, useSession, type Session } from '#state';
import { labelOf } from './controls/labels';

/** A quicker run replaces the result before anyone has read it, and a mark would only flash. */
const NOTICEABLE_MS = 300;

function faultOf(session: Session): string | null {
  const { refusals, configuration, hasUnrunProgram, problem } = session;
  if (hasUnrunProgram) return 'run your program';
  if (refusals.length > 1) return `${refusals.length} inputs refused`;
  if (refusals.length > 0) {
    return `${labelOf(refusals[0].field ?? 'a change', configuration?.core)} refused`;
  }
  // An edit of a design's files can fail, or be cancelled, before it has a configuration.
  const isCrash = problem?.kind === 'failure' && currentRun(session);
  return problem && !isCrash ? 'an earlier run' : null;
}

/** Why the result on screen is not that of what the controls say, if it is not. */
export function useStaleness(): string | null {
  const fault = useSession(faultOf);
  const isAwaited = useSession(
    (session) => !currentRun(session) || session.activity?.stage === 'model',
  );
  const [isOverdue, setOverdue] = useState(false);
  useEffect(() => {
    if (!isAwaited) return;
    const timer = setTimeout(() => setOverdue(true), NOTICEABLE_MS);
    return () => {
      clearTimeout(timer);
      setOverdue(false);
    };
  }, [isAwaited]);
  return fault ?? (isAwaited && isOverdue ? 'an earlier run' : null);
}
