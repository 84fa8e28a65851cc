import { Circle, CircleCheck } from 'lucide-react';
import { useCallback, useEffect, type ReactNode } from 'react';
import { allows, type Step, type StepMeasurer, type Task } from '#lessons';
import { acceptedRun, messageOf, openSettings, useLink, useSession } from '#state';
import { Button, Notice } from '#ui';
import { attemptOf } from './attempts';
import styles from './Lesson.module.css';
import { entryOf, progressIn, record, useProgress } from './progress';
import { Prose } from './Prose';
import { StepControls } from './StepControls';
import { useAsync } from './use-async';
import { useReveal } from './use-reveal';

interface TaskCardProps {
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
  const judge = useCallback(
    async () =>
      (await allows(step, attempt!.configuration, attempt!.sources))
        ? measurer!.mark(attempt!)
        : null,
    [step, measurer, attempt],
  );
  const { value: marks, error } = useAsync(measurer && attempt && judge);
  const solved = marks?.every(({ met }) => met) ?? false;
  useEffect(() => {
    if (!solved) return;
    record(slug, (before) => ({
      solved: [...new Set([...before.solved, step.id])],
      solutions: { ...before.solutions, [step.id]: attemptOf(step, attempt!.configuration) },
    }));
  }, [solved, slug, step, attempt]);
  const verdict = useReveal(marks ? solved : undefined);

  return (
    <section className={styles.box} aria-label="Task" data-solved={solved}>
      <h3 className="eyebrow">Task</h3>
      <Prose text={task.goal.text} />
      <StepControls step={step} />
      <ul className={styles.requirements}>
        {task.requirements.map(({ label }, index) => {
          const mark = marks?.[index];
          const Icon = mark?.met ? CircleCheck : Circle;
          return (
            <li key={index} data-met={mark?.met}>
              <Icon role="img" aria-hidden={false} aria-label={mark?.met ? 'Met' : 'Not met'} />
              <Prose text={label.text} inline />
              <span className={styles.actual}>
                <b>{mark?.actual.text ?? '…'}</b> {mark?.actual.origins.join(', ')}
              </span>
            </li>
          );
        })}
      </ul>
      {marks === null && (
        <Notice tone="warning">
          The task allows only the controls in this box. Return to the step to go on with it.
        </Notice>
      )}
      {error !== undefined && (
        <Notice tone="bad">The task could not be checked. {messageOf(error)}</Notice>
      )}
      {solved ? (
        <div ref={verdict} className={styles.reply}>
          <Notice tone="good">
            <Prose text={`**Solved.** ${task.why?.text ?? ''}`} />
          </Notice>
        </div>
      ) : ownSolution ? (
        <div>
          <Button onClick={() => openSettings({ ...step.setup.settings, ...ownSolution })}>
            Back to my solution
          </Button>
        </div>
      ) : (
        <details className={styles.hint}>
          <summary>Stuck?</summary>
          {task.hint && <Prose text={task.hint.text} />}
          <Button onClick={() => openSettings(task.solution.settings)}>Show a solution</Button>
        </details>
      )}
    </section>
  );
}
