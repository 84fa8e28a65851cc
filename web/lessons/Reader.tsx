/** A lesson in the explorer's sidebar. */
import {
  ArrowLeft,
  ArrowRight,
  Check,
  Eye,
  Presentation,
  SlidersHorizontal,
  Undo2,
} from 'lucide-react';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { isAbort } from '#engine';
import type { Lesson } from '#lessons';
import { Controls, PHONE } from '#pages/explorer';
import {
  messageOf,
  navigate,
  patchLink,
  showToast,
  trackWork,
  useLink,
  useSession,
  useShortcuts,
  useVeil,
} from '#state';
import { Button, IconButton, useMediaQuery } from '#ui';
import { isAttempt } from './attempts';
import { isSameRun, showStep, stepHref } from './enter-step';
import { HandInBar } from './HandInBar';
import styles from './Lesson.module.css';
import { progressIn, useProgress } from './progress';
import { StepText } from './StepText';
import { useAsync } from './use-async';
import type { Measurements } from './use-measurements';

export interface ReaderProps {
  readonly lesson: Lesson;
  /** The step, counted from 1. */
  readonly number: number;
  readonly following: Lesson | undefined;
  readonly measurements: Measurements;
}

export function goToStep(lesson: Lesson, number: number, presenting = false): void {
  if (number >= 1 && number <= lesson.steps.length) {
    location.hash = stepHref(lesson, number, presenting);
  }
}

function Footer({ lesson, number, following }: Omit<ReaderProps, 'measurements'>): ReactNode {
  const { solved, shown } = useProgress((all) => progressIn(all, lesson.slug));
  const isLast = number === lesson.steps.length;
  const next = (): void =>
    isLast
      ? navigate(following ? `lessons/${following.slug}` : 'lessons')
      : goToStep(lesson, number + 1);
  return (
    <div className={styles.footer}>
      <IconButton
        icon={ArrowLeft}
        label="Previous step"
        variant="outline"
        disabled={number === 1}
        onClick={() => goToStep(lesson, number - 1)}
      />
      <nav aria-label="Steps" className={styles.steps}>
        {lesson.steps.map(({ id, title }, index) => (
          <a
            key={index}
            href={stepHref(lesson, index + 1)}
            title={title}
            aria-current={index + 1 === number ? 'step' : undefined}
          >
            {index + 1}
            {solved.includes(id) && <Check role="img" aria-hidden={false} aria-label="solved" />}
            {shown.includes(id) && (
              <Eye role="img" aria-hidden={false} aria-label="shown" data-shown />
            )}
          </a>
        ))}
      </nav>
      <Button variant="primary" onClick={next}>
        {isLast ? (following ? 'Next lesson' : 'All lessons') : 'Next'}
        <ArrowRight aria-hidden />
      </Button>
    </div>
  );
}

export function Reader({ lesson, number, following, measurements }: ReaderProps): ReactNode {
  const step = lesson.steps[number - 1];
  const { measurer } = measurements;
  const phone = useMediaQuery(PHONE);
  const [showsControls, setShowsControls] = useState(false);
  const isVeiled = useVeil(({ hidden }) => hidden.length > 0);
  const configuration = useSession((session) => session.configuration);
  const arriving = useLink(({ query }) => !query.core);
  const isElsewhere = useCallback(async () => {
    // What a task's own controls were set to is an answer, which no button should discard.
    if (step.task) return !(await isAttempt(lesson.slug, step, configuration!));
    return !isSameRun((await measurer!.subject()).configuration, configuration!);
  }, [lesson, step, measurer, configuration]);
  const wandered = useAsync(!arriving && measurer && configuration ? isElsewhere : null).value;
  const show = (): void =>
    void trackWork(showStep(lesson, number)).catch((error: unknown) => {
      if (!isAbort(error)) showToast({ tone: 'bad', text: messageOf(error) });
    });

  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    body.current?.scrollTo(0, 0);
    setShowsControls(false);
  }, [step]);
  useShortcuts('Lesson', [
    { keys: ['j'], label: 'Next step', run: () => goToStep(lesson, number + 1) },
    { keys: ['k'], label: 'Previous step', run: () => goToStep(lesson, number - 1) },
    { keys: ['p'], label: 'Present', run: () => patchLink({ present: '1' }) },
  ]);

  return (
    <div className={styles.reader}>
      <div className={styles.heading}>
        <h1>{lesson.title}</h1>
        <IconButton
          icon={SlidersHorizontal}
          label="All controls"
          aria-pressed={showsControls}
          disabled={isVeiled}
          onClick={() => setShowsControls(!showsControls)}
        />
        {!phone && (
          <IconButton
            icon={Presentation}
            label="Present"
            onClick={() => patchLink({ present: '1' })}
          />
        )}
      </div>
      {lesson.isGraded && <HandInBar lesson={lesson} />}
      <div
        ref={body}
        className={`${styles.body} scroll-hint`}
        tabIndex={0}
        role="group"
        aria-label={`Step ${number}`}
      >
        {showsControls && configuration && !isVeiled ? (
          <Controls configuration={configuration} />
        ) : (
          <StepText lesson={lesson} step={step} measurements={measurements} />
        )}
      </div>
      {(phone || wandered) && (
        <div className={styles.ways}>
          {phone && (
            <Button icon={Eye} onClick={show}>
              Show me
            </Button>
          )}
          {wandered && (
            <Button
              icon={Undo2}
              onClick={() => {
                setShowsControls(false);
                goToStep(lesson, number);
              }}
            >
              Return to this step
            </Button>
          )}
        </div>
      )}
      <Footer lesson={lesson} number={number} following={following} />
    </div>
  );
}
