import type { ReactNode } from 'react';
import type { Sources } from '#sim';
import type { DesignPoint } from '#space';
import { Button, Notice } from '#ui';
import { startRouting, type Routings } from '../data/routings';

interface RoutingNoticeProps {
  readonly point: DesignPoint;
  readonly routings: Routings;
  readonly sources: Sources;
}

/** Says how far the routing of a design has come, or why it failed. */
export function RoutingNotice({ point, routings, sources }: RoutingNoticeProps): ReactNode {
  const job = routings.jobs[point.key];
  if (!job) return null;
  if (job.state === 'running') {
    return (
      <Notice tone="info" actions={<Button onClick={job.stop}>Stop routing</Button>}>
        {job.step}…
      </Notice>
    );
  }
  const retry = (): void => void startRouting(point, sources, routings.device);
  return (
    <Notice tone="warning" actions={<Button onClick={retry}>Try again</Button>}>
      Routing failed, so the estimated clock stands.
      <pre tabIndex={0}>{job.reason}</pre>
    </Notice>
  );
}
