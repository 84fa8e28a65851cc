/** Under the big chart: how published points were derived, and which results are not on it. */
import type { ReactNode } from 'react';
import { headingOf, METRICS } from '#space';
import { formatLink, type Query } from '#state';
import { formatCount } from '#ui';
import styles from './Page.module.css';
import { planeFor, type Overlay } from './published-marks';
import { designersOf } from './published-words';
import { unzoomed } from './use-zoom';

export function PublishedNote({ overlay, query }: { overlay: Overlay; query: Query }): ReactNode {
  const { marks, notes, leftOut } = overlay;
  const elsewhere = planeFor(leftOut);
  const designers = [...new Set(leftOut.map(({ result }) => designersOf(result)))].join('; ');
  return (
    <div className={styles.note} data-testid="published-note">
      {marks.length + leftOut.length === 0 && (
        <p>No paper has results for this field and operation.</p>
      )}
      {notes.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {leftOut.length > 0 && (
        <p>
          Not on these axes, for being in other units or of other work:{' '}
          {formatCount(leftOut.length)} of the published results ({designers}). See{' '}
          {elsewhere && (
            <>
              <a
                href={formatLink('space', {
                  ...unzoomed(query),
                  xAxis: elsewhere.x,
                  yAxis: elsewhere.y,
                })}
              >
                {headingOf(METRICS[elsewhere.y], METRICS[elsewhere.x])}
              </a>{' '}
              or{' '}
            </>
          )}
          <a href={formatLink('space', { ...query, view: 'published' })}>their tables</a>.
        </p>
      )}
    </div>
  );
}
