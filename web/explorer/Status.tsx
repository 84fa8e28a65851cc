/** What the explorer is waiting for, or why it cannot show what was asked. */
import { X } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { Boundary } from '#draw';
import {
  currentRun,
  navigate,
  pageOf,
  seek,
  useLink,
  useSession,
  type Activity,
  type Problem,
  type SourceChange,
} from '#state';
import { Button, formatCount, IconButton, Notice } from '#ui';
import { hasMessages } from './has-messages';
import { cancelRun, rerun } from './loader';
import styles from './Status.module.css';
import { useIsEditing } from './use-editing';

const FaultNotice = lazy(() => import('./FaultNotice'));
const MessagesNotice = lazy(() => import('./RtlMessages'));
const NeedsTools = lazy(() => import('./NeedsTools'));
const StoppedNotice = lazy(() => import('./StoppedNotice'));

function Progress({ activity, isAside }: { activity: Activity; isAside: boolean }): ReactNode {
  const running = activity.stage === 'run';
  const text = running ? `Simulating: cycle ${formatCount(activity.cycle)}` : activity.message;
  const scheduled = !running && isAside && activity.scheduled;
  const known = running && activity.cycle > 0 && activity.cycle <= activity.expected;
  return (
    <div className={styles.progress} data-aside={isAside}>
      <span>
        {scheduled && <b>{formatCount(Math.round(scheduled))} cycles, from the schedule. </b>}
        {text}
      </span>
      <progress
        aria-label="Progress"
        value={known ? activity.cycle / activity.expected : undefined}
      />
      <Button onClick={cancelRun}>Cancel</Button>
    </div>
  );
}

function ProblemNotice({ problem }: { problem: Problem }): ReactNode {
  const retry = (label: string, action = rerun): ReactNode => (
    <Button onClick={action}>{label}</Button>
  );
  switch (problem.kind) {
    case 'link': {
      const { coreId, settings } = problem.nearest;
      const open = (): void => {
        const link = useLink.getState();
        navigate(pageOf(link) === 'lessons' ? link.path : coreId, settings);
      };
      return (
        <Notice tone="bad" actions={retry('Open the nearest valid link', open)}>
          <b>This link cannot be opened as it is.</b> {problem.message}
        </Notice>
      );
    }
    case 'needs-tools':
      return (
        <Boundary quiet>
          <NeedsTools />
        </Boundary>
      );
    case 'build':
      return (
        <Notice tone="bad" actions={retry('Retry')}>
          <b>The build failed{problem.place && ` in ${problem.place}`}.</b>
          <pre tabIndex={0}>{problem.message}</pre>
        </Notice>
      );
    case 'failure':
      return (
        <Notice
          tone="bad"
          actions={retry('Retry', problem.needsReload ? () => location.reload() : rerun)}
        >
          <b>The run failed.</b> {problem.message}
        </Notice>
      );
    case 'cancelled':
      return (
        <Notice tone="info" actions={retry('Run again')}>
          The run was cancelled.
        </Notice>
      );
  }
}

function describeChange(before: number | null, after: number): string {
  if (before === null) return formatCount(after);
  if (before === after) return `${formatCount(after)} (unchanged)`;
  const difference = `${after > before ? '+' : '−'}${formatCount(Math.abs(after - before))}`;
  return `${formatCount(before)} → ${formatCount(after)} (${difference})`;
}

function SourceChangeNotice({ change: { cycles, lut6 } }: { change: SourceChange }): ReactNode {
  const dismiss = (): void => useSession.setState({ sourceChange: null });
  return (
    <Notice tone="info" actions={<IconButton icon={X} label="Dismiss" onClick={dismiss} />}>
      <b>The RTL changed, and was run again.</b> Simulated cycles: {describeChange(...cycles)}.
      Synthesised 6-input LUTs: {lut6 ? `${describeChange(...lut6)}.` : 'waiting for Yosys…'}
    </Notice>
  );
}

export function Status(): ReactNode {
  const activity = useSession((session) => session.activity);
  const problem = useSession((session) => session.problem);
  const change = useSession((session) => session.sourceChange);
  const shown = useSession(currentRun);
  const isEditing = useIsEditing();
  const isListed = useSession((session) => session.isProblemListed);
  if (activity) return <Progress activity={activity} isAside={isEditing} />;
  // The editor lists what has a line in its files.
  if (isEditing && problem?.kind === 'build' && isListed) return null;
  const { stop, report } = shown?.run ?? {};
  const messages = shown && { ...shown.run.messages, ...(isEditing && { lint: [] }) };
  const notices = problem
    ? [<ProblemNotice key="problem" problem={problem} />]
    : [
        shown && stop && (
          <Boundary key="stop" quiet>
            <StoppedNotice shown={shown} />
          </Boundary>
        ),
        report?.fault && (
          <Boundary key="fault" quiet>
            <FaultNotice fault={report.fault} />
          </Boundary>
        ),
        change && !report?.fault && <SourceChangeNotice key="change" change={change} />,
        messages && !stop && hasMessages(messages) && (
          <Boundary key="messages" quiet>
            <MessagesNotice messages={messages} onSeek={seek} />
          </Boundary>
        ),
      ];
  return (
    notices.some(Boolean) && (
      <div className={styles.notice} data-aside={isEditing}>
        {notices}
      </div>
    )
  );
}
