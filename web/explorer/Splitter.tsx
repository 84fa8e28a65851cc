import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import styles from './Explorer.module.css';

const LEAST = 12;
const MOST = 75;
const KEY_STEPS: Record<string, number> = { ArrowUp: 4, ArrowDown: -4 };

export function clampShare(percent: number): number {
  return Math.round(Math.max(LEAST, Math.min(MOST, percent)));
}

interface SplitterProps {
  /** The share of the parent's height below the splitter, in per cent. */
  readonly share: number;
  onChange(share: number): void;
}

export function Splitter({ share, onChange }: SplitterProps): ReactNode {
  function drag({ currentTarget, pointerId, clientY }: PointerEvent<HTMLElement>): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { bottom, height } = currentTarget.parentElement!.getBoundingClientRect();
    onChange(clampShare((100 * (bottom - clientY)) / height));
  }

  function press(event: KeyboardEvent): void {
    if (!KEY_STEPS[event.key]) return;
    event.preventDefault();
    onChange(clampShare(share + KEY_STEPS[event.key]));
  }

  return (
    <div
      role="separator"
      aria-label="Height of the lower panel"
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={share}
      title="Drag, or double-click to enlarge"
      tabIndex={0}
      className={styles.splitter}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onDoubleClick={() => onChange(share < MOST ? MOST : MOST / 2)}
      onKeyDown={press}
    />
  );
}
