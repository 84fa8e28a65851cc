import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { edit, preview, useEntry } from '#state';
import styles from './controls.module.css';
import type { ControlProps } from './Row';

/** Beyond this many values a slider alone is too coarse, and gets a box for typing. */
const LONGEST_PLAIN_SLIDER = 10;

interface IntegerControlProps {
  readonly name: string;
  readonly range: readonly [min: number, max: number];
  readonly value: string;
  readonly control: ControlProps;
}

export function IntegerControl({ name, range, value, control }: IntegerControlProps): ReactNode {
  const [min, max] = range;
  const slider = useRef<HTMLInputElement>(null);
  const [dragged, setDragged] = useState<string | null>(null);
  const shown = dragged ?? value;
  const entry = useEntry(shown, (text) => edit({ [name]: text }));
  const typeable = max - min >= LONGEST_PLAIN_SLIDER;

  useEffect(() => setDragged(null), [value]);
  // React's onChange fires throughout a drag; only the native event tells that it has ended.
  useEffect(() => {
    const element = slider.current!;
    const release = (): void => edit({ [name]: element.value });
    element.addEventListener('change', release);
    return () => element.removeEventListener('change', release);
  }, [name]);

  const filled = `${(100 * (Number(shown) - min)) / Math.max(1, max - min)}%`;
  return (
    <div className={styles.integer}>
      <input
        ref={slider}
        type="range"
        min={min}
        max={max}
        value={shown}
        disabled={min === max}
        style={{ '--filled': filled } as CSSProperties}
        onChange={({ target }) => {
          setDragged(target.value);
          preview(name, Number(target.value));
        }}
        // A drag that ends where it began fires no change.
        onPointerUp={({ currentTarget }) =>
          currentTarget.value === value && edit({ [name]: value })
        }
        {...(typeable ? { 'aria-hidden': true, tabIndex: -1 } : control)}
      />
      {typeable ? (
        <input type="number" min={min} max={max} {...control} {...entry} />
      ) : (
        <span aria-hidden>{shown}</span>
      )}
    </div>
  );
}
