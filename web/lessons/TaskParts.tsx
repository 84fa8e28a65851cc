/** What the two kinds of task share. */
import { Circle, CircleCheck, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Task, Verdict } from '#lessons';
import { Button, Notice } from '#ui';
import styles from './Lesson.module.css';
import { Prose } from './Prose';
import { pointsText } from './QuestionCard';

export function TaskHeading({ task }: { task: Task }): ReactNode {
  return (
    <>
      <h3 className="eyebrow">Task{!task.solution && `, ${pointsText(task.points)}`}</h3>
      <Prose text={task.goal.text} />
    </>
  );
}

interface RowProps {
  readonly label: string;
  readonly met?: boolean;
  readonly hasFailed?: boolean;
  readonly figure?: string;
  readonly origin?: string;
}

function Row({ label, met, hasFailed, figure, origin }: RowProps): ReactNode {
  const Icon = met ? CircleCheck : hasFailed ? CircleX : Circle;
  return (
    <li data-met={met}>
      <Icon role="img" aria-hidden={false} aria-label={met ? 'Met' : 'Not met'} />
      <Prose text={label} inline />
      <span className={styles.actual}>
        <b>{figure}</b> {origin}
      </span>
    </li>
  );
}

export function Requirements({
  task,
  verdict,
}: {
  task: Task;
  verdict?: Verdict | null;
}): ReactNode {
  const { trials, marks } = verdict ?? {};
  return (
    <ul className={styles.requirements}>
      {task.trials > 0 && (
        <Row
          label={`Right for the edge cases and ${task.trials} random inputs`}
          met={trials && !trials.failure}
          hasFailed={Boolean(trials?.failure)}
        />
      )}
      {task.requirements.map(({ label }, index) => {
        const { met, actual } = marks?.[index] ?? {};
        return (
          <Row
            key={index}
            label={label.text}
            met={met}
            hasFailed={Boolean(trials && actual)}
            figure={actual?.text ?? (task.trials > 0 ? undefined : '…')}
            origin={actual?.origins.join(', ')}
          />
        );
      })}
    </ul>
  );
}

export function Success({ task, wasShown }: { task: Task; wasShown: boolean }): ReactNode {
  const lead = wasShown ? '**This meets the task, after its solution was shown.**' : '**Solved.**';
  return (
    <Notice tone={wasShown ? 'info' : 'good'}>
      <Prose text={`${lead} ${task.why?.text ?? ''}`} />
    </Notice>
  );
}

export function Stuck(props: { task: Task; onShow(): void; children?: ReactNode }): ReactNode {
  const { task, onShow, children } = props;
  if (!task.hint && !task.solution && !children) return null;
  return (
    <details className={styles.hint}>
      <summary>Stuck?</summary>
      {task.hint && <Prose text={task.hint.text} />}
      {children} {task.solution && <Button onClick={onShow}>Show a solution</Button>}
    </details>
  );
}
