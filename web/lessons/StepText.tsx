import type { ReactNode } from 'react';
import { entryOf, type Lesson, type Step } from '#lessons';
import { messageOf } from '#state';
import { Button, Notice, OriginBadge } from '#ui';
import styles from './Lesson.module.css';
import { progressIn, record, useProgress } from './progress';
import { Prose, StepReadings } from './Prose';
import { QuestionCard } from './QuestionCard';
import { hasControls, StepControls } from './StepControls';
import { TaskCard } from './TaskCard';
import { TypedQuestionCard } from './TypedQuestionCard';
import type { Measurements } from './use-measurements';
import { WorkCard } from './WorkCard';

export function recordAnswer({ slug }: Lesson, { id }: Step, option: number): void {
  record(slug, ({ answers }) => ({ answers: { ...answers, [id]: option } }));
}

interface StepTextProps {
  readonly lesson: Lesson;
  readonly step: Step;
  readonly measurements: Measurements;
}

export function StepText({ lesson, step, measurements }: StepTextProps): ReactNode {
  const { measurer, readings, falseClaims, error, retry } = measurements;
  const { question, task } = step;
  const Card = task?.trials ? WorkCard : TaskCard;
  const chosen = useProgress((all) => entryOf(progressIn(all, lesson.slug).answers, step.id));
  const origins = [...new Set([...readings.values()].flatMap((reading) => reading.origins))].sort();
  return (
    <StepReadings value={readings}>
      <article
        key={`${lesson.slug} ${step.id}`}
        className={styles.step}
        data-claims={falseClaims && `${falseClaims.length === 0}`}
      >
        <h2>{step.title}</h2>
        {error !== undefined && (
          <Notice tone="bad" actions={<Button onClick={retry}>Retry</Button>}>
            The figures of this step could not be measured. {messageOf(error)}
          </Notice>
        )}
        {falseClaims?.map(({ source, place }) => (
          <Notice key={source} tone="warning">
            This text no longer fits the hardware: <code>{source}</code> is false ({place.file}:
            {place.line}).
          </Notice>
        ))}
        <Prose text={step.prose.text} />
        {!task && hasControls(step) && (
          <section className={styles.box} aria-label="Try it">
            <h3 className="eyebrow">Try it</h3>
            <StepControls step={step} />
          </section>
        )}
        {question?.form && <TypedQuestionCard slug={lesson.slug} step={step} measurer={measurer} />}
        {question && !question.form && (
          <QuestionCard
            question={question}
            chosen={chosen}
            onChoose={(option) => recordAnswer(lesson, step, option)}
          />
        )}
        {task && <Card slug={lesson.slug} step={step} task={task} measurer={measurer} />}
        {origins.length > 0 && (
          <p className={styles.origins}>
            Shaded figures come from the hardware:
            {origins.map((origin) => (
              <OriginBadge key={origin} origin={origin} />
            ))}
          </p>
        )}
      </article>
    </StepReadings>
  );
}
