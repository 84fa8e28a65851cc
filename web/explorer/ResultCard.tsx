import { CircleCheck, CircleX, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { resultText, sameResults, type Result } from '#design';
import type { RunHandle } from '#engine';
import { useFailedCase, type FailedCase } from '#pages/workbench';
import { currentRun, describeParameters, useSession } from '#state';
import { Notice, OriginBadge } from '#ui';
import styles from './ResultCard.module.css';
import { useStaleness } from './use-staleness';

const VERDICTS = {
  right: { tone: 'good', Icon: CircleCheck, text: 'Matches the reference' },
  wrong: { tone: 'bad', Icon: CircleX, text: 'Mismatch: the result is wrong' },
  failedCase: { tone: 'bad', Icon: CircleX, text: 'Differs from the file' },
  stopped: { tone: 'bad', Icon: CircleX, text: 'No result' },
  byHand: { tone: 'info', Icon: Info, text: 'No verdict: pins set by hand' },
  ownSame: { tone: 'info', Icon: Info, text: 'Your program computes k·P' },
  ownOther: { tone: 'info', Icon: Info, text: 'Your program does not compute k·P' },
};

function verdictOf({ stop, report }: RunHandle): keyof typeof VERDICTS {
  const { matchesReference, results, expected } = report;
  if (results.length === 0) return stop ? 'stopped' : 'byHand';
  if (matchesReference !== null) return matchesReference ? 'right' : 'wrong';
  return sameResults(results, expected) ? 'ownSame' : 'ownOther';
}

function Value({
  result,
  bits,
  testId,
}: {
  result: Result;
  bits: number;
  testId?: string;
}): ReactNode {
  const text = resultText(result, bits);
  return (
    <div className={styles.value} data-testid={testId} data-number={'value' in text || undefined}>
      {'value' in text ? (
        text.value
      ) : 'valid' in text ? (
        `The signature is ${text.valid ? 'valid' : 'not valid'}`
      ) : text.infinity ? (
        'The point at infinity'
      ) : (
        <>
          <p>
            <i>x</i> {text.x}
          </p>{' '}
          <p>
            <i>y</i> {text.y}
          </p>
        </>
      )}
    </div>
  );
}

function FileExpectation({ caption, expected, note }: FailedCase): ReactNode {
  return (
    <div>
      <p className={styles.caption}>{caption}</p>
      <div className={styles.value} data-testid="file-expected">
        {expected.map(([name, value]) => (
          <p key={name}>
            <i>{name}</i> {value}
          </p>
        ))}
      </div>
      <p className={styles.caption}>{note}</p>
    </div>
  );
}

/** Beside the result, since the control at fault may be in another tab or scrolled away. */
function Refusals(): ReactNode {
  const refusals = useSession((session) => session.refusals);
  if (refusals.length === 0) return null;
  return (
    <div className={styles.refusals}>
      <Notice tone="bad">
        {refusals.map(({ field, message }) => (
          <p key={field ?? message}>{message}</p>
        ))}
      </Notice>
    </div>
  );
}

/** On a phone, `compact` keeps the verdict and one line of the value in sight. */
export function ResultCard({ compact = false }: { compact?: boolean }): ReactNode {
  const shown = useSession((session) => session.shown);
  const superseded = useSession((session) => session.problem !== null && !currentRun(session));
  const staleness = useStaleness();
  const failed = useFailedCase(shown);
  if (!shown || shown.veil.hidden.includes('result')) return <Refusals />;
  const { core, parameters, operation } = shown.configuration;
  const { results, expected, cycles, matchesReference } = shown.run.report;
  const { tone, Icon, text } = staleness
    ? { tone: 'warning', Icon: TriangleAlert, text: `Stale: ${staleness}` }
    : VERDICTS[failed ? 'failedCase' : verdictOf(shown.run)];
  const bits = operation.resultBits;
  return (
    <section
      className={styles.card}
      data-compact={compact && matchesReference !== false && !failed}
      data-stale={staleness !== null}
    >
      <Refusals />
      <div className={styles.heading}>
        <h2 className="eyebrow">
          {staleness ? (results.length > 0 ? 'Last good result' : 'Last run') : 'Result'}
        </h2>
        <OriginBadge origin="simulated" />
      </div>
      {superseded && <p className={styles.caption}>With {describeParameters(core, parameters)}.</p>}
      <div
        className={styles.values}
        hidden={results.length === 0}
        tabIndex={0}
        role="group"
        aria-label="Value"
      >
        {results.map((result, index) => {
          const wrong = matchesReference === false && !sameResults([result], [expected[index]]);
          const number = results.length > 1 ? ` ${index + 1}` : '';
          return (
            <div key={index}>
              {(wrong || number) && (
                <p className={styles.caption}>
                  {wrong ? 'Actual' : 'Result'}
                  {number}
                </p>
              )}
              <Value result={result} bits={bits} testId={index === 0 ? 'result' : undefined} />
              {wrong && (
                <>
                  <p className={styles.caption}>Expected{number}</p>
                  <Value
                    result={expected[index]}
                    bits={bits}
                    testId={index === 0 ? 'expected' : undefined}
                  />
                </>
              )}
            </div>
          );
        })}
        {failed && <FileExpectation {...failed} />}
      </div>
      <div className={styles.summary}>
        <p className={styles.verdict} data-tone={tone} data-testid="verdict" aria-live="polite">
          <Icon aria-hidden /> {text}
        </p>
        <p
          title="From start to result ready, without loading and reading"
          hidden={shown.veil.hidden.includes('future')}
        >
          <b data-testid="cycles">{cycles}</b> {cycles === 1 ? 'cycle' : 'cycles'}
        </p>
      </div>
    </section>
  );
}
