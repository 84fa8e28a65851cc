import { Download } from 'lucide-react';
import Papa from 'papaparse';
import type { ReactNode } from 'react';
import { tally, type Verdict } from '#design';
import { formatLink } from '#state';
import { Button, Dialog, download, formatCount, Notice } from '#ui';
import { failedCaseQuery } from './failed-case';
import { closeDialog, useWorkbench, type Check, type FileCheck } from './store';
import styles from './workbench.module.css';

const MAX_ROWS = 300;
const STATUS_ORDER = ['failed', 'passed', 'skipped'] as const;
const STATUS_LABELS = { failed: '✕ Failed', passed: '✓ Passed', skipped: '– Skipped' };
const KIND_LABELS = {
  multiple: 'k·P',
  validity: 'Key validity',
  agreement: 'Key agreement',
  exchange: 'Key agreement',
  x25519: 'Key agreement',
  verification: 'Signature',
  other: 'Other',
};

function saveResults({ files }: Check): void {
  const data = files.flatMap(({ name, refusal, verdicts }) =>
    refusal
      ? [[name, '', '', 'refused', refusal]]
      : verdicts.map(({ record, curve, status, detail }) => [
          name,
          record.place,
          record.curve ?? curve,
          status,
          detail,
        ]),
  );
  const fields = ['file', 'case', 'curve', 'status', 'detail'];
  // A cell such as "=1+1" from the file must stay text in a spreadsheet.
  const text = Papa.unparse({ fields, data }, { escapeFormulae: true });
  download('results.csv', new Blob([text], { type: 'text/csv' }));
}

function tallyText(verdicts: readonly Verdict[]): string {
  const counts = Object.entries(tally(verdicts));
  return counts.map(([status, count]) => `${formatCount(count)} ${status}`).join(', ');
}

function Progress({ check }: { check: Check }): ReactNode {
  const { files, state, read, total } = check;
  const verdicts = files.flatMap((file) => file.verdicts);
  const refused = files.filter(({ refusal }) => refusal).length;
  const isReading = state === 'reading';
  return (
    <div className={styles.actions}>
      <p role="status" data-testid="check-tally">
        <strong>{isReading ? `Reading case ${formatCount(read)}` : tallyText(verdicts)}</strong>
        {state !== 'finished' && ` of ${formatCount(total)}`}
        {state === 'stopped' && ' (stopped)'}
        {refused > 0 && (
          <strong>{`; ${refused} ${refused === 1 ? 'file' : 'files'} refused`}</strong>
        )}
      </p>
      {isReading || state === 'running' ? (
        <>
          <progress aria-label="Progress" value={isReading ? read : verdicts.length} max={total} />
          <Button onClick={check.stop}>Stop</Button>
        </>
      ) : (
        <Button icon={Download} onClick={() => saveResults(check)}>
          Save as CSV
        </Button>
      )}
    </div>
  );
}

function FileSummary({ file, isAlone }: { file: FileCheck; isAlone: boolean }): ReactNode {
  const { name, refusal, notes, core, verdicts } = file;
  return (
    <li>
      {refusal && <Notice tone="bad">{`${name}: ${refusal}`}</Notice>}
      {core && (
        <p>
          {isAlone
            ? `Core: ${core.title}.`
            : `${name}: ${tallyText(verdicts)}. Core: ${core.title}.`}
        </p>
      )}
      {notes.length > 0 && <Notice tone="warning">{notes.join(' ')}</Notice>}
    </li>
  );
}

interface CaseRowProps {
  readonly file: FileCheck;
  readonly verdict: Verdict;
  readonly namesFile: boolean;
}

function CaseRow({ file, verdict, namesFile }: CaseRowProps): ReactNode {
  const { record, curve, status, detail, settings, expected } = verdict;
  const source = `${file.name}, ${record.place.replace('Line', 'line')}`;
  const label = namesFile ? source : record.place;
  const query = settings && expected ? failedCaseQuery(settings, expected, source) : settings;
  return (
    <tr>
      <th scope="row" className={styles.text}>
        {query && file.core ? (
          <a href={formatLink(file.core.id, query)} onClick={closeDialog}>
            {label}
          </a>
        ) : (
          label
        )}
      </th>
      <td data-status={status}>{STATUS_LABELS[status]}</td>
      <td className={styles.text}>{record.curve ?? curve}</td>
      <td>{KIND_LABELS[record.kind]}</td>
      <td className={styles.text}>{detail}</td>
    </tr>
  );
}

function CaseTable({ files }: Pick<Check, 'files'>): ReactNode {
  const all = files.flatMap((file) => file.verdicts.map((verdict) => ({ file, verdict })));
  const sorted = STATUS_ORDER.flatMap((status) =>
    all.filter(({ verdict }) => verdict.status === status),
  );
  if (sorted.length === 0) return null;
  return (
    <>
      <div className={styles.results} tabIndex={0} role="group" aria-label="Results">
        <table>
          <thead>
            <tr>
              {['Case', 'Verdict', 'Curve', 'Test', 'Detail'].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sorted.slice(0, MAX_ROWS).map((row, index) => (
              <CaseRow key={index} {...row} namesFile={files.length > 1} />
            ))}
          </tbody>
        </table>
      </div>
      <p className={styles.hint}>
        Failures come first. Click a case to open it in the waveforms.
        {sorted.length > MAX_ROWS && ` The table shows ${MAX_ROWS} cases, and the CSV has all.`}
      </p>
    </>
  );
}

export default function CheckDialog(): ReactNode {
  const check = useWorkbench((workbench) => workbench.check);
  if (!check) return null;
  const { files, error } = check;
  const isAlone = files.length === 1;
  return (
    <Dialog
      title={`Test vectors: ${isAlone ? files[0].name : `${files.length} files`}`}
      onClose={closeDialog}
      wide
    >
      <div className={styles.stack}>
        <Progress check={check} />
        {error && <Notice tone="bad">{error}</Notice>}
        <ul className={styles.files} aria-label="Files">
          {files.map((file, index) => (
            <FileSummary key={index} file={file} isAlone={isAlone} />
          ))}
        </ul>
        <CaseTable files={files} />
      </div>
    </Dialog>
  );
}
