import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Editor.module.css';
import type { Finding } from './findings';

interface FindingListProps {
  readonly findings: readonly Finding[];
  onOpen(finding: Finding): void;
}

/** Each leads to its line. */
export function FindingList({ findings, onOpen }: FindingListProps): ReactNode {
  if (findings.length === 0) return null;
  const hasFailed = findings.some(({ severity }) => severity === 'error');
  return (
    <div role={hasFailed ? 'alert' : undefined} className={styles.findings}>
      <ul aria-label="Errors and warnings">
        {findings.map((finding, index) => (
          <li key={index}>
            <button type="button" data-severity={finding.severity} onClick={() => onOpen(finding)}>
              {finding.severity === 'error' ? (
                <CircleAlert aria-label="Error" />
              ) : (
                <TriangleAlert aria-label="Warning" />
              )}
              <b>
                {finding.file.label}:{finding.line}
              </b>
              <span>{finding.message}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
