import { rollups } from 'd3';
import { Download, X } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import { LEAK_THRESHOLD, phaseIds, variableInputs } from '#leakage';
import { messageOf, showToast, useFileWriting, type ViewProps } from '#state';
import { Button, download, formatCount, IconButton, Placeholder } from '#ui';
import { useCounted } from '../blocks';
import type { PowerProps } from '../power-props';
import { StartButton, useChoice, useNoise, useSeed } from './controls';
import styles from './Experiments.module.css';
import { Frame } from './Frame';
import {
  blameRegisters,
  leaks,
  testEachCycle,
  traceFileOf,
  type Blame,
  type Trial,
  type TValues,
} from './t-test';
import { TPlot } from './TPlot';
import { useExperiment } from './use-experiment';

const TRACES = {
  key: 'power-traces',
  label: 'Traces',
  values: [100, 300, 1000, 3000, 10_000, 30_000],
  fallback: 1000,
  range: [4, 100_000],
} as const;
/** The cursor may be on its way elsewhere. */
const REST_MS = 200;

const signed = (value: number, digits: number): string =>
  Number.isFinite(value) ? value.toFixed(digits).replace('-', '−') : value > 0 ? '∞' : '−∞';

function describe({ count, t, phases }: TValues): string {
  const leaking = phaseIds(phases, t.length).filter((_, cycle) => leaks(t[cycle]));
  const start = `After ${formatCount(count)} traces, |t| passes ${LEAK_THRESHOLD} in`;
  if (leaking.length === 0) return `${start} none of the ${formatCount(t.length)} cycles.`;
  const byPhase = rollups(
    leaking,
    ({ length }) => length,
    (id) => id || 'no phase',
  ).map(([id, cycles]) => `${id} ${formatCount(cycles)}`);
  return `${start} ${formatCount(leaking.length)} of ${formatCount(t.length)} cycles: ${byPhase.join(', ')}.`;
}

function Culprits({ view, trial }: { view: ViewProps; trial: Trial }): ReactNode {
  const { run, cycle } = view;
  const { set, count } = trial;
  const blame = useExperiment<Blame>(run, 'blame', { set, count, cycle });
  const isKnown = blame.result?.count === count;
  const start = useEffectEvent(() => blame.start(blameRegisters(trial, cycle)));
  useEffect(() => {
    const timer = isKnown ? undefined : setTimeout(start, REST_MS);
    return () => clearTimeout(timer);
  }, [isKnown, cycle, set, count]);
  const registers = blame.result?.registers ?? [];
  if (blame.error) return blame.error;
  if (registers.length === 0)
    return isKnown ? 'No one register passes the line alone.' : 'Looking for its registers…';
  return (
    <span data-testid="culprits">
      Toggles, fixed less random:{' '}
      {registers.map(({ name, difference }) => (
        <span key={name} className={styles.culprit} title={name}>
          <code>{name.replace(/^.+\.(?=[^.]+\.[^.]+$)/, '…')}</code> {difference > 0 && '+'}
          {signed(difference, 1)}{' '}
        </span>
      ))}
    </span>
  );
}

function SaveButton(props: { view: ViewProps; trial: Trial; values: TValues }): ReactNode {
  const { view, trial, values } = props;
  const { percent, write, cancel } = useFileWriting(view.run);
  const save = (): Promise<unknown> =>
    write(async (controls) =>
      download(
        `${trial.configuration.core.id}-traces.npz`,
        await traceFileOf(trial, values, controls),
      ),
    ).catch((error: unknown) => showToast({ tone: 'bad', text: messageOf(error) }));
  return percent === null ? (
    <IconButton icon={Download} label="Save the traces as .npz" onClick={save} />
  ) : (
    <Button icon={X} onClick={cancel}>
      Saving, {percent}%
    </Button>
  );
}

/** The test vector leakage assessment: does any cycle's power depend on the input? */
export function TTest({ view, modes }: PowerProps): ReactNode {
  const { run, configuration, cycle } = view;
  const [count, countControl] = useChoice(TRACES);
  const [noise, noiseControl] = useNoise();
  const [seed] = useSeed();
  const [{ block }, blockControl] = useCounted(view);
  const [vary] = variableInputs(configuration.operation);
  const set = useMemo(
    () => ({ vary, againstFixed: true, noise, seed, block }),
    [vary, noise, seed, block],
  );
  const trial = { configuration, set, count, cycles: run.totalCycles };
  const { result, error, isRunning, start, stop } = useExperiment<TValues>(run, 't', {
    set,
    count,
  });
  const finding = useMemo(() => result && describe(result), [result]);
  const made = result && !isRunning && { ...trial, count: result.count };
  const here = result?.t[cycle] ?? 0;
  const input = vary === 'k' ? 'key' : `input ${vary}`;

  const controls = (
    <>
      {blockControl}
      {noiseControl}
      {countControl}
      <StartButton
        isRunning={isRunning}
        onStart={() => start(testEachCycle(trial))}
        onStop={stop}
      />
      {made && !view.veil.hidden.includes('key') && (
        <SaveButton view={view} trial={made} values={result} />
      )}
    </>
  );
  const caption = `Half of the traces have this run’s ${input}, and half a random one.`;
  return (
    <Frame title="Fixed against random" {...{ modes, controls, finding, error, caption }}>
      {result ? (
        <>
          <TPlot view={view} values={result} />
          <p className={styles.detail}>
            In cycle {formatCount(cycle)}, t = <strong data-testid="t">{signed(here, 2)}</strong>.{' '}
            {made && leaks(here) ? (
              <Culprits view={view} trial={made} />
            ) : (
              made && result.t.some(leaks) && 'Click on a peak to see which registers cause it.'
            )}
          </p>
        </>
      ) : (
        <Placeholder>
          {isRunning
            ? 'Making the first traces…'
            : `Does the power depend on the ${input}? Start, and Welch’s t is worked out for every cycle. Beyond ±${LEAK_THRESHOLD}, the cycle leaks.`}
        </Placeholder>
      )}
    </Frame>
  );
}
