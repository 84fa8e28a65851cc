import type { ReactNode } from 'react';
import { Tools, usePictureExport } from '#draw';
import { Notice, OriginBadge, Spacer } from '#ui';
import { MODEL_LIMITS } from '../power-props';
import styles from '../Power.module.css';

interface FrameProps {
  readonly title: string;
  readonly modes: ReactNode;
  readonly controls: ReactNode;
  /** The outcome so far, in a sentence. */
  readonly finding?: ReactNode;
  readonly error?: string;
  readonly caption: ReactNode;
  readonly children: ReactNode;
}

/** What the experiments share: controls, a finding, a plot and a caption. */
export function Frame(props: FrameProps): ReactNode {
  const { title, modes, controls, finding, error, caption, children } = props;
  const exported = usePictureExport(title);
  return (
    <div ref={exported} className={styles.panel}>
      <Tools>
        {modes}
        <Spacer />
        <OriginBadge origin="simulated" />
      </Tools>
      <div className={styles.controls} data-export="tools">
        {controls}
      </div>
      {error && <Notice tone="bad">The experiment stopped. {error}</Notice>}
      {finding && (
        <p className={styles.readout}>
          <span data-testid="finding">{finding}</span>
        </p>
      )}
      {children}
      <p className={styles.caption}>
        {caption} {MODEL_LIMITS}
      </p>
    </div>
  );
}
