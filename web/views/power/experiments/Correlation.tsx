import type { ReactNode } from 'react';
import { isKeyStep } from '#sim';
import { formatCount, Placeholder, useSize } from '#ui';
import { useCounted } from '../blocks';
import type { PowerProps } from '../power-props';
import { StartButton, useChoice, useNoise, useSeed } from './controls';
import { correlate, type Attack } from './correlate';
import { Guesses, TracesNeeded } from './CorrelationPlots';
import styles from './Experiments.module.css';
import { Frame } from './Frame';
import { useExperiment } from './use-experiment';

const TRACES = {
  key: 'attack-traces',
  label: 'Traces',
  values: [30, 100, 400, 1000, 3000],
  fallback: 400,
  range: [8, 10_000],
} as const;
const SIDE_BY_SIDE_PX = 480;
const GAP_PX = 16;

function Plots(props: {
  attack: Attack;
  steps: number;
  marks: (boolean | null)[];
  isSecret: boolean;
}): ReactNode {
  const [gauge, { width, height }] = useSize();
  const isWide = width >= SIDE_BY_SIDE_PX;
  const second = isWide
    ? { width: Math.min(width / 3, 280), height }
    : { width, height: height / 2 };
  const first = isWide ? { width: width - second.width - GAP_PX, height } : second;
  return (
    <div ref={gauge} className={styles.plots}>
      {width > 0 && props.isSecret && (
        <div>
          <Guesses {...props} {...{ width, height }} />
        </div>
      )}
      {width > 0 && !props.isSecret && (
        <div>
          <Guesses {...props} {...first} />
          <TracesNeeded attack={props.attack} isRight={!props.marks.includes(false)} {...second} />
        </div>
      )}
    </div>
  );
}

/** Correlation power analysis on the key of the run on screen. */
export function Correlation({ view, modes }: PowerProps): ReactNode {
  const { run, configuration } = view;
  const [count, countControl] = useChoice(TRACES);
  const [noise, noiseControl] = useNoise();
  const [seed] = useSeed();
  const [{ block }, blockControl] = useCounted(view);
  const set = { vary: 'point', noise, seed, block };
  const experiment = useExperiment<Attack>(run, 'correlation', { set, count });
  const { result: attack, error, isRunning } = experiment;
  const steps = run.phases.filter(isKeyStep).length;
  const start = (): void =>
    experiment.start(correlate({ configuration, set, count, steps, cycles: run.totalCycles }));

  // The key is read only here, to mark the attacker's work.
  const [key] = configuration.inputs.k;
  const keyBits = configuration.operation.resultBits;
  const isSecret = view.veil.hidden.includes('key');
  const marks = (attack?.guesses ?? []).map(({ bit }, step) => {
    const index = steps - 1 - step;
    return index < keyBits && !isSecret ? BigInt(bit) === ((key >> BigInt(index)) & 1n) : null;
  });
  const [right, wrong] = [true, false].map((mark) => marks.filter((each) => each === mark).length);
  const guess = BigInt(`0b0${attack?.guesses.map(({ bit }) => bit).join('') ?? ''}`).toString(16);
  const finding =
    attack &&
    (isSecret ? (
      <>
        From {formatCount(attack.count)} traces, the guess{marks.length < steps && ' so far'} is{' '}
        <code data-testid="guess">{guess}</code>.
      </>
    ) : (
      <>
        From {formatCount(attack.count)} traces, <strong>{right}</strong> of {right + wrong} bits
        {marks.length < steps && ' so far'} are right.{' '}
        {marks.length === steps &&
          (wrong === 0
            ? 'That is the whole key.'
            : `Tossing a coin gets about ${Math.round(keyBits / 2)}.`)}
      </>
    ));

  const controls = (
    <>
      {blockControl}
      {noiseControl}
      {countControl}
      <StartButton isRunning={isRunning} onStart={start} onStop={experiment.stop} />
    </>
  );
  const caption =
    'The attack sees the traces and their public points, and never the key. Each guess rests on those before.';
  return (
    <Frame title="Correlation attack" {...{ modes, controls, finding, error, caption }}>
      {attack ? (
        <Plots {...{ attack, steps, marks, isSecret }} />
      ) : (
        <Placeholder>
          {isRunning
            ? 'Making the first traces…'
            : 'Start, and this run’s key multiplies many random points. For each bit the attack predicts the toggles of a 0 and of a 1, and keeps the one that fits the traces.'}
        </Placeholder>
      )}
    </Frame>
  );
}
