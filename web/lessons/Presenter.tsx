import { ArrowLeft, ArrowRight, X } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { ResultCard, SoloView } from '#pages/explorer';
import { patchLink, useShortcuts } from '#state';
import { IconButton } from '#ui';
import { spotlightOf } from './enter-step';
import styles from './Presenter.module.css';
import { goToStep, type ReaderProps } from './Reader';
import { recordAnswer, StepText } from './StepText';

/** A page of text overlaps the one before, so that no line is lost at its edge. */
const PAGE_SHARE = 0.8;

const TEXT_FIELD = 'textarea, input:not([type=range], [type=radio], [type=checkbox]), .cm-content';

/** A lesson in large type, beside the one view that the step is about. */
export function Presenter({ lesson, number, measurements }: ReaderProps): ReactNode {
  const step = lesson.steps[number - 1];
  const text = useRef<HTMLDivElement>(null);
  useEffect(() => void text.current?.scrollTo(0, 0), [step]);

  /** A clicker has only two buttons, so they scroll a long step before they leave it. */
  function turn(direction: 1 | -1): void {
    const box = text.current!;
    const before = box.scrollTop;
    box.scrollBy(0, direction * PAGE_SHARE * box.clientHeight);
    if (box.scrollTop === before) go(direction);
  }
  const go = (direction: 1 | -1): void => goToStep(lesson, number + direction, true);
  const leave = (): void => patchLink({ present: undefined });
  useShortcuts('Presenter', [
    { keys: ['ArrowRight'], label: 'Next step', run: () => go(1) },
    { keys: ['ArrowLeft'], label: 'Previous step', run: () => go(-1) },
    { keys: ['PageDown'], label: 'Read on', run: () => turn(1) },
    { keys: ['PageUp'], label: 'Read back', run: () => turn(-1) },
    { keys: ['Escape'], label: 'Stop presenting', run: leave },
    {
      keys: step.question?.options.map((_, index) => String(index + 1)) ?? [],
      label: 'Answer the question',
      run: (key) => recordAnswer(lesson, step, Number(key) - 1),
    },
  ]);

  const takeFocus = (): void => text.current!.focus({ preventScroll: true });
  /** A control that was just used still has the focus, and must not swallow a clicker's keys. */
  function onKeyDownCapture(event: KeyboardEvent): void {
    const control = (event.target as Element).closest('input, select, textarea, .cm-content');
    if (!control || control.closest('dialog')) return;
    const actions: Record<string, (() => void) | undefined> = {
      PageDown: () => turn(1),
      PageUp: () => turn(-1),
      ...(control.matches(TEXT_FIELD)
        ? { Escape: () => {}, ...(text.current!.contains(control) && { Enter: () => {} }) }
        : { ArrowRight: () => go(1), ArrowLeft: () => go(-1), Escape: leave }),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    // Leaving a field also applies what was typed into it.
    takeFocus();
    action();
  }

  return (
    <div
      className={styles.presenter}
      onKeyDownCapture={onKeyDownCapture}
      onChange={({ target }) => target instanceof HTMLSelectElement && takeFocus()}
    >
      <div
        ref={text}
        className={`${styles.text} scroll-hint`}
        tabIndex={0}
        role="group"
        aria-label={`Step ${number}`}
      >
        <StepText lesson={lesson} step={step} measurements={measurements} />
      </div>
      <div className={styles.view}>
        <SoloView id={spotlightOf(step)} />
        <ResultCard compact />
      </div>
      <div className={styles.bar}>
        <h1>{lesson.title}</h1>
        <p className={styles.keys}>
          <kbd>←</kbd> <kbd>→</kbd> step · <kbd>↑</kbd> <kbd>↓</kbd> cycle · <kbd>Space</kbd> play ·{' '}
          <kbd>Page Down</kbd> read on · <kbd>1</kbd>–<kbd>4</kbd> answer
        </p>
        <IconButton icon={ArrowLeft} label="Previous step" onClick={() => go(-1)} />
        <span>
          {number} / {lesson.steps.length}
        </span>
        <IconButton icon={ArrowRight} label="Next step" onClick={() => go(1)} />
        <IconButton icon={X} label="Stop presenting" onClick={leave} />
      </div>
    </div>
  );
}
