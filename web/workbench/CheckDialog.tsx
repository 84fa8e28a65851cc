import { Download } from 'lucide-react';
import Papa from 'papaparse';
import type { ReactNode } from 'react';
import { tally, type Verdict } from '../../wasm/cores/check';
import { formatLink } from '../state/link';
import { Button, Dialog, download, formatCount, Notice } from '../ui';
import { closeDialog, useWorkbench, type Check } from './store';
import styles from './workbench.module.css';

const MAX_ROWS = 300;
const STATUS_ORDER = ['failed', 'passed', 'skipped'] as const;
const STATUS_LABELS = { failed: '✕ Failed', passed: '✓ Passed', skipped: '– Skipped' };
const KIND_LABELS = { multiple: 'k·P', validity: 'Key validity', agreement: 'Key agreement' };

function saveResults({ verdicts }: Check): void {
  const rows = verdicts.map(({ record: { line, curve }, status, detail }) => ({
    line,
    curve,
    status,
    detail,
  }));
  // A cell such as "=1+1" from the file must stay text in a spreadsheet.
  download(
    'results.csv',
    new Blob([Papa.unparse(rows, { escapeFormulae: true })], { type: 'text/csv' }),
  );
}

function CaseRow({ coreId, verdict }: { coreId: string; verdict: Verdict }): ReactNode {
  const { record, status, detail, settings } = verdict;
  return (
    <tr>
      <th scope="row">
        {settings ? (
          <a href={formatLink(coreId, settings)} onClick={closeDialog}>
            Line {record.line}
          </a>
        ) : (
          `Line ${record.line}`
        )}
      </th>
      <td className={styles.text}>{record.curve}</td>
      <td>{KIND_LABELS[record.kind]}</td>
      <td data-status={status}>{STATUS_LABELS[status]}</td>
      <td className={styles.text}>{detail}</td>
    </tr>
  );
}

export default function CheckDialog(): ReactNode {
  const check = useWorkbench((workbench) => workbench.check);
  if (!check) return null;
  const { name, coreId, total, verdicts, state, error } = check;
  const { passed, failed, skipped } = tally(verdicts);
  const sorted = STATUS_ORDER.flatMap((status) =>
    verdicts.filter((verdict) => verdict.status === status),
  );
  return (
    <Dialog title={`Test vectors: ${name}`} onClose={closeDialog} wide>
      <div className={styles.stack}>
        <div className={styles.actions}>
          <p role="status" data-testid="check-tally">
            <strong>
              {formatCount(passed)} passed, {formatCount(failed)} failed, {formatCount(skipped)}{' '}
              skipped
            </strong>
            {state !== 'finished' && ` of ${formatCount(total)}`}
            {state === 'stopped' && ' (stopped)'}
          </p>
          {state === 'running' ? (
            <>
              <progress aria-label="Cases checked" value={verdicts.length} max={total} />
              <Button onClick={check.stop}>Stop</Button>
            </>
          ) : (
            <Button icon={Download} onClick={() => saveResults(check)}>
              Save as CSV
            </Button>
          )}
        </div>
        {error && <Notice tone="bad">{error}</Notice>}
        <div className={styles.results} tabIndex={0} role="group" aria-label="Results">
          <table>
            <thead>
              <tr>
                {['Case', 'Curve', 'Test', 'Verdict', 'Detail'].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {sorted.slice(0, MAX_ROWS).map((verdict) => (
                <CaseRow key={verdict.record.line} coreId={coreId} verdict={verdict} />
              ))}
            </tbody>
          </table>
        </div>
        <p className={styles.hint}>
          Failures come first. Click a case to open it in the waveforms.
          {sorted.length > MAX_ROWS && ` The table shows ${MAX_ROWS} cases, and the CSV has all.`}
        </p>
      </div>
    </Dialog>
  );
}
