import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '#ui';
import styles from './timeline.module.css';
import type { ViewportControl } from './use-viewport';

export const ZOOM_STEP = 2;

export function ZoomButtons(props: { label: string; control: ViewportControl }): ReactNode {
  const { label, control } = props;
  return (
    <div role="group" aria-label={label} className={styles.buttons}>
      <IconButton icon={ZoomOut} label="Zoom out" onClick={() => control.zoom(1 / ZOOM_STEP)} />
      <IconButton icon={ZoomIn} label="Zoom in" onClick={() => control.zoom(ZOOM_STEP)} />
      <IconButton icon={Maximize} label="Fit the whole run" onClick={control.fit} />
    </div>
  );
}
