import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Question } from '#lessons';
import styles from './Lesson.module.css';
import { Prose } from './Prose';
import { useReveal } from './use-reveal';

interface QuestionCardProps {
  readonly question: Question;
  readonly chosen: number | undefined;
  onChoose(option: number): void;
}

export const pointsText = (points: number): string => `${points} point${points === 1 ? '' : 's'}`;

/** A graded lesson has no answer, so it only shows what was chosen. */
export function QuestionCard({ question, chosen, onChoose }: QuestionCardProps): ReactNode {
  const { ask, options, answer, why } = question;
  const answered = chosen !== undefined && answer !== undefined;
  const heading = answer === undefined ? 'Question' : 'Predict';
  const explanation = useReveal(chosen ?? null);
  return (
    <section className={styles.box} aria-label={heading}>
      <h3 className="eyebrow">
        {heading}
        {answer === undefined && `, ${pointsText(question.points)}`}
      </h3>
      <Prose text={ask.text} />
      <div className={styles.options}>
        {options.map((option, index) => {
          const right = answered && index === answer;
          const wrong = answered && index === chosen && !right;
          return (
            <button
              key={index}
              type="button"
              aria-pressed={index === chosen}
              data-tone={right ? 'good' : wrong ? 'bad' : undefined}
              onClick={() => onChoose(index)}
            >
              <span className={styles.letter} aria-hidden>
                {right ? <Check /> : wrong ? <X /> : index + 1}
              </span>
              {/* An option that is only a formula has no other name for some screen readers. */}
              <span className="visually-hidden">Answer {index + 1}: </span>
              <Prose text={option.text} inline />
            </button>
          );
        })}
      </div>
      <div ref={explanation} className={styles.reply} aria-live="polite" data-testid="explanation">
        {answered && (
          <Prose
            text={`**${chosen === answer ? 'Right.' : `Not quite: it is number ${answer + 1}.`}** ${why?.text ?? ''}`}
          />
        )}
      </div>
    </section>
  );
}
