/** The settings of the experiments, which the link keeps. */
import { Play, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLinkKey } from '#draw';
import { MAX_NOISE } from '#leakage';
import { useLinkState } from '#state';
import { Button, formatCount } from '#ui';
import styles from './Experiments.module.css';

/** A whole number from the link, or the fallback if that has none in range. */
function useLinkedNumber(
  key: string,
  fallback: number,
  [least, most]: readonly [number, number],
): [number, (value: number) => void] {
  const [linked, setLinked] = useLinkState(useLinkKey(key));
  const value = /^\d+$/.test(linked ?? '') ? Number(linked) : NaN;
  return [
    value >= least && value <= most ? value : fallback,
    (next) => setLinked(next === fallback ? undefined : String(next)),
  ];
}

interface Offer {
  readonly key: string;
  readonly label: string;
  readonly values: readonly number[];
  readonly fallback: number;
  /** A link may name any number in between. */
  readonly range: readonly [number, number];
}

export function useChoice({ key, label, values, fallback, range }: Offer): [number, ReactNode] {
  const [value, setValue] = useLinkedNumber(key, fallback, range);
  const control = (
    <label className={styles.field}>
      {label}
      <select value={value} onChange={({ target }) => setValue(Number(target.value))}>
        {[...new Set([...values, value])]
          .sort((a, b) => a - b)
          .map((each) => (
            <option key={each} value={each}>
              {formatCount(each)}
            </option>
          ))}
      </select>
    </label>
  );
  return [value, control];
}

export const useNoise = (): [number, ReactNode] =>
  useChoice({
    key: 'power-noise',
    label: 'Noise σ',
    values: [0, 5, 10, 20, 50, 100],
    fallback: 0,
    range: [0, MAX_NOISE],
  });

export const useSeed = (): [number, (seed: number) => void] =>
  useLinkedNumber('power-seed', 1, [0, Number.MAX_SAFE_INTEGER]);

export function StartButton(props: {
  isRunning: boolean;
  onStart(): void;
  onStop(): void;
}): ReactNode {
  return props.isRunning ? (
    <Button icon={Square} onClick={props.onStop}>
      Stop
    </Button>
  ) : (
    <Button icon={Play} variant="primary" onClick={props.onStart}>
      Start
    </Button>
  );
}
