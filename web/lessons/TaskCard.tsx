import { useCallback, useEffect, type ReactNode } from 'react';
import { allows, entryOf, metIn, type Step, type StepMeasurer, type Task } from '#lessons';
import { acceptedRun, messageOf, openSettings, trackWork, useLink, useSession } from '#state';
import { Button, Notice } from '#ui';
import { attemptOf } from './attempts';
import styles from './Lesson.module.css';
import { progressIn, record, recordTask, useProgress } from './progress';
import { StepControls } from './StepControls';
import { Requirements, Stuck, Success, TaskHeading } from './TaskParts';
import { useAsync } from './use-async';
import { useReveal } from './use-reveal';

export interface TaskCardProps {
  readonly slug: string;
  readonly step: Step;
  readonly task: Task;
  readonly measurer: StepMeasurer | null;
}

/** Every run on screen is an attempt, and is marked as soon as it has finished. */
export function TaskCard({ slug, step, task, measurer }: TaskCardProps): ReactNode {
  // Until the step's own settings have run, the run on screen is that of the step before.
  const arriving = useLink(({ query }) => !query.core);
  const attempt = useSession((session) =>
    arriving || session.activity ? null : acceptedRun(session),
  );
  const progress = useProgress((all) => progressIn(all, slug));
  const ownSolution = entryOf(progress.solutions, step.id);
  const wasShown = progress.shown.includes(step.id);
  const judge = useCallback(async () => {
    const { configuration, sources, run, veil } = attempt!;
    if (!(await allows(step, configuration, sources))) return null;
    return measurer!.judge(configuration, veil.lastCycle ? undefined : run);
  }, [step, measurer, attempt]);
  const { value: verdict, error } = useAsync(measurer && attempt && judge);
  const isMet = verdict ? metIn(verdict).every(Boolean) : false;
  useEffect(() => {
    if (!isMet || wasShown) return;
    recordTask(slug, step.id, 'solved');
    record(slug, ({ solutions }) => ({
      solutions: { ...solutions, [step.id]: attemptOf(step, attempt!.configuration) },
    }));
  }, [isMet, wasShown, slug, step, attempt]);
  const reply = useReveal(verdict ? isMet : undefined);

  async function showSolution(): Promise<void> {
    recordTask(slug, step.id, 'shown');
    openSettings({ ...step.setup.settings, ...(await measurer!.solution()) });
  }

  return (
    <section className={styles.box} aria-label="Task" data-solved={isMet && !wasShown}>
      <TaskHeading task={task} />
      <StepControls step={step} />
      <Requirements task={task} verdict={verdict} />
      {verdict === null && (
        <Notice tone="warning">
          The task allows only the controls in this box. Return to the step to go on with it.
        </Notice>
      )}
      {error !== undefined && (
        <Notice tone="bad">The task could not be checked. {messageOf(error)}</Notice>
      )}
      {isMet ? (
        <div ref={reply} className={styles.reply}>
          <Success task={task} wasShown={wasShown} />
        </div>
      ) : ownSolution ? (
        <div>
          <Button onClick={() => openSettings({ ...step.setup.settings, ...ownSolution })}>
            Back to my solution
          </Button>
        </div>
      ) : (
        <Stuck task={task} onShow={() => void trackWork(showSolution())} />
      )}
    </section>
  );
}
