/** Proves the arithmetic of the design on screen, for as long as the dialog is open. */
import { Activity } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Configuration, CounterExample, Proof, UnitProof } from '#design';
import { connect, NeedsToolsError } from '#engine';
import { LINK_VERSION, messageOf, navigate, useSession } from '#state';
import { Button, Dialog, Notice, RichText } from '#ui';
import { openSketch } from './open-sketch';
import { closeDialog } from './store';
import ToolsOffer from './ToolsOffer';
import styles from './workbench.module.css';

const VERDICTS = {
  proved: { tone: 'good', mark: '✓ Proved', summary: 'Proved, for all operands.' },
  'counter-example': { tone: 'bad', mark: '✕ Wrong', summary: 'There is a counter-example.' },
  'cannot decide': { tone: 'warning', mark: '? Undecided', summary: 'This cannot be decided.' },
} as const;

type Progress = { step: string } | { proof: Proof } | { error: unknown };

function useProof({ core, parameters }: Configuration, attempt: number): Progress {
  const [progress, setProgress] = useState<Progress>({ step: 'Starting' });
  useEffect(() => {
    const abort = new AbortController();
    const show = (next: Progress): void => void (abort.signal.aborted || setProgress(next));
    const options = { signal: abort.signal, onProgress: (step: string) => show({ step }) };
    connect()
      .then((backend) => backend.proof(core.id, parameters, options))
      .then(
        (proof) => show({ proof }),
        (error: unknown) => show({ error }),
      );
    return () => abort.abort();
  }, [core, parameters, attempt]);
  return progress;
}

function watch(
  { replay: { files, settings, cycle } }: CounterExample,
  { core, parameters }: Configuration,
): void {
  const query = Object.entries({ v: LINK_VERSION, ...(!files && parameters), ...settings, cycle });
  const texts = Object.fromEntries(query.map(([key, value]) => [key, String(value)]));
  if (files) return openSketch(files, texts);
  closeDialog();
  navigate(core.id, texts);
}

function UnitResult({
  unit,
  configuration,
}: {
  unit: UnitProof;
  configuration: Configuration;
}): ReactNode {
  const { module, instances, statement, verdict, reason, counterExample } = unit;
  const { a, b, expected, actual } = counterExample ?? {};
  return (
    <li>
      <div>
        <b data-verdict={verdict}>{VERDICTS[verdict].mark}</b> <code>{module}</code>
        {instances > 1 && `, ${instances} instances`}
      </div>
      <p>
        {verdict !== 'proved' && statement && 'The claim: '}
        <RichText text={statement.replace(/\^(\d+|\([^)]*\))/g, '^{$1}')} /> {reason}
      </p>
      {counterExample && (
        <>
          <dl className={styles.formats}>
            {Object.entries({ a, b, Expected: expected, Actual: actual }).map(
              ([name, value]) =>
                value && [
                  <dt key={name}>{name}</dt>,
                  <dd key={`${name} value`}>
                    <code>{value}</code>
                  </dd>,
                ],
            )}
          </dl>
          <div className={styles.actions}>
            <Button
              icon={Activity}
              variant="primary"
              onClick={() => watch(counterExample, configuration)}
            >
              Open in the waveforms
            </Button>
          </div>
        </>
      )}
    </li>
  );
}

function Outcome({
  proof,
  configuration,
}: {
  proof: Proof;
  configuration: Configuration;
}): ReactNode {
  const { tone, summary } = VERDICTS[proof.verdict];
  return (
    <>
      <Notice tone={tone}>
        {summary} {proof.reason}
      </Notice>
      <ul className={`${styles.files} ${styles.units}`} aria-label="Units">
        {proof.units.map((unit, index) => (
          <UnitResult key={index} unit={unit} configuration={configuration} />
        ))}
      </ul>
      {proof.units.length > 0 && (
        <p className={styles.hint}>
          {proof.method}. Not proved:{' '}
          {proof.notProved.map((text) => text[0].toLowerCase() + text.slice(1)).join('; ')}.
        </p>
      )}
    </>
  );
}

function Proving({ configuration }: { configuration: Configuration }): ReactNode {
  const [attempt, setAttempt] = useState(0);
  const progress = useProof(configuration, attempt);
  if ('step' in progress) return <p role="status">{progress.step}…</p>;
  if ('proof' in progress) return <Outcome proof={progress.proof} configuration={configuration} />;
  if (!(progress.error instanceof NeedsToolsError))
    return <Notice tone="bad">{messageOf(progress.error)}</Notice>;
  return (
    <ToolsOffer onReady={() => setAttempt(attempt + 1)}>
      The proof can be made in your browser.
    </ToolsOffer>
  );
}

export default function ProofDialog(): ReactNode {
  const configuration = useSession((session) => session.configuration);
  return (
    <Dialog title="Proof of the arithmetic" onClose={closeDialog} wide>
      <div className={styles.stack}>
        {configuration && <Proving configuration={configuration} />}
      </div>
    </Dialog>
  );
}
