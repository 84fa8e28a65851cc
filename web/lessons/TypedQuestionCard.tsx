import { useCallback, useId, useState, type FormEvent, type ReactNode } from 'react';
import {
  entryOf,
  isRightAnswer,
  LONGEST_ANSWER,
  readAnswer,
  rightAnswer,
  writeAnswer,
  type AnswerForm,
  type Step,
  type StepMeasurer,
} from '#lessons';
import { messageOf } from '#state';
import { Button } from '#ui';
import styles from './Lesson.module.css';
import { progressIn, record, useProgress } from './progress';
import { Prose } from './Prose';
import { pointsText } from './QuestionCard';
import { useAsync } from './use-async';
import { useReveal } from './use-reveal';

const HINTS: Readonly<Record<AnswerForm, string>> = {
  dec: 'a number',
  whole: 'a whole number',
  percent: 'in per cent',
  hex: 'in hex',
  bin: 'in binary',
  poly: 'such as x^3 + x + 1',
  point: '(x, y) in hex, or infinity',
};

interface TypedQuestionProps {
  readonly slug: string;
  readonly step: Step;
  readonly measurer: StepMeasurer | null;
}

/** It says how the text is read. A practice lesson also says whether that is right. */
export function TypedQuestionCard({ slug, step, measurer }: TypedQuestionProps): ReactNode {
  const { ask, form = 'hex', value, why, points } = step.question!;
  const typed = useProgress((all) => entryOf(progressIn(all, slug).typed, step.id) ?? '');
  const isRevealed = useProgress((all) => progressIn(all, slug).revealed.includes(step.id));
  const [checked, setChecked] = useState<string>();
  const id = useId();

  const read = useCallback(async () => {
    const given = await readAnswer(typed, measurer!);
    return {
      text: writeAnswer(given, form),
      isRight: value && (await isRightAnswer(given, measurer!)),
    };
  }, [typed, measurer, form, value]);
  const { value: reading, error } = useAsync(measurer && typed.trim() ? read : null);
  const tell = useCallback(
    async () => writeAnswer(await rightAnswer(measurer!), form),
    [measurer, form],
  );
  const right = useAsync(measurer && value && isRevealed ? tell : null).value;
  const reply = useReveal(`${checked} ${isRevealed}`);

  const reveal = (): void =>
    record(slug, ({ revealed }) => ({ revealed: [...new Set([...revealed, step.id])] }));
  function check(event: FormEvent): void {
    event.preventDefault();
    if (!value || !reading) return;
    setChecked(typed);
    if (reading.isRight) reveal();
  }
  const verdict = reading?.isRight ? '**Right.**' : `**The answer is** ${right}.`;

  return (
    <section className={styles.box} aria-label="Question">
      <h3 className="eyebrow">Question{!value && `, ${pointsText(points)}`}</h3>
      <Prose text={ask.text} />
      <form className={styles.answer} onSubmit={check}>
        <p>
          <label htmlFor={id}>Your answer</label> <span id={`${id}-form`}>{HINTS[form]}</span>
        </p>
        <input
          id={id}
          type="text"
          aria-describedby={`${id}-form ${id}-read`}
          aria-invalid={error !== undefined}
          value={typed}
          maxLength={LONGEST_ANSWER}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          onChange={({ target }) =>
            record(slug, (before) => ({ typed: { ...before.typed, [step.id]: target.value } }))
          }
        />
        {value && (
          <Button type="submit" disabled={!reading}>
            Check
          </Button>
        )}
        <p id={`${id}-read`} data-testid="reading" data-tone={error !== undefined && 'bad'}>
          {error !== undefined
            ? messageOf(error)
            : reading && (
                <Prose text={`${value ? 'Read' : 'Kept, and read'} as ${reading.text}`} inline />
              )}
        </p>
      </form>
      <div ref={reply} className={styles.reply} aria-live="polite" data-testid="explanation">
        {right ? (
          <Prose text={`${verdict} ${why?.text ?? ''}`} />
        ) : (
          checked === typed &&
          !isRevealed && (
            <p className={styles.retry}>
              <b>Not yet.</b> <Button onClick={reveal}>Show the answer</Button>
            </p>
          )
        )}
      </div>
    </section>
  );
}
