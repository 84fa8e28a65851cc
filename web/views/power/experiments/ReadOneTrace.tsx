import { max, sum } from 'd3';
import { Dices } from 'lucide-react';
import { useCallback, useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { Canvas, type Surface } from '#draw';
import { Button, Placeholder, useSize } from '#ui';
import { useCounted } from '../blocks';
import { columnsOf } from '../columns';
import { drawColumns } from '../draw-power';
import type { PowerProps } from '../power-props';
import { useNoise, useSeed } from './controls';
import styles from './Experiments.module.css';
import { Frame } from './Frame';
import { traceHiddenKey, type HiddenStep } from './hidden-key';
import { useExperiment } from './use-experiment';

/** The shortest step has room for its button. A trace that is then too wide scrolls. */
const LEAST_STEP_PX = 28;
const GAP_PX = 6;
const BUTTON_ROW_PX = 34;

interface StepProps {
  readonly samples: Float32Array;
  readonly width: number;
  readonly height: number;
  readonly top: number;
}

function StepChart({ samples, width, height, top }: StepProps): ReactNode {
  const draw = useCallback(
    (surface: Surface) => {
      const span = { from: 0, to: samples.length, resolution: 1 };
      const mean = samples.map((sample) => Math.max(sample, 0));
      const tile = { span, data: { max: Uint32Array.from(mean), mean } };
      drawColumns(surface, columnsOf([{ ...span, tile }], span, surface.width), top);
    },
    [samples, top],
  );
  return <Canvas aria-hidden {...{ width, height, draw }} />;
}

interface SheetProps {
  readonly steps: readonly HiddenStep[];
  readonly marks: readonly (number | undefined)[];
  onMark(position: number): void;
}

function Sheet({ steps, marks, onMark }: SheetProps): ReactNode {
  const [gauge, { width, height }] = useSize();
  const lengths = steps.map(({ samples }) => samples.length);
  const cyclePx = Math.max(width / sum(lengths), LEAST_STEP_PX / Math.min(...lengths));
  const top = useMemo(() => 1.05 * (max(steps, ({ samples }) => max(samples)) || 1), [steps]);
  return (
    <div ref={gauge} className={styles.plots}>
      <div className={styles.sheet} role="group" aria-label="The steps of the hidden key">
        {steps.map(({ samples, index }, position) => (
          <button
            key={index}
            type="button"
            aria-label={`Bit ${index}, ${samples.length} cycles: ${marks[position] ?? 'not marked'}`}
            onClick={() => onMark(position)}
          >
            <StepChart
              {...{ samples, top }}
              width={Math.floor(cyclePx * samples.length) - GAP_PX}
              height={height - BUTTON_ROW_PX}
            />
            <span data-mark={marks[position]}>{marks[position] ?? '?'}</span>
          </button>
        ))}
      </div>
    </div>
  );
}

const UNMARKED = { of: '', marks: [] as (number | undefined)[], isChecked: false };

/** Simple power analysis. The student is told how many bits are right, and not which. */
export function ReadOneTrace({ view, modes }: PowerProps): ReactNode {
  const { run, configuration } = view;
  const [noise, noiseControl] = useNoise();
  const [seed, setSeed] = useSeed();
  const [{ block }, blockControl] = useCounted(view);
  const set = { vary: 'none', noise, seed, block };
  const { result: steps, error, start } = useExperiment<HiddenStep[]>(run, 'read', set);
  const trace = useEffectEvent(() => steps ?? start(traceHiddenKey(configuration, set)));
  useEffect(() => void trace(), [run, noise, seed, block]);

  // The marks outlive a change of noise or of design, as long as the key is the same.
  const of = `${seed} ${steps?.length}`;
  const [sheet, setSheet] = useState(UNMARKED);
  const { marks, isChecked } = sheet.of === of ? sheet : UNMARKED;
  function mark(position: number): void {
    const next = steps!.map((_, at) => (at === position ? 1 - (marks[at] ?? 1) : marks[at]));
    setSheet({ of, marks: next, isChecked: false });
  }
  const right = steps?.filter(({ bit }, at) => marks[at] === bit).length;
  const finding =
    steps &&
    (isChecked ? (
      <>
        <strong>{right}</strong> of {steps.length} bits are right.{' '}
        {right === steps.length && 'That is the whole key.'}
      </>
    ) : (
      'Click on each step to mark its key bit as 0, and again for 1.'
    ));

  const controls = (
    <>
      {blockControl}
      {noiseControl}
      <Button icon={Dices} onClick={() => setSeed(seed + 1)}>
        Another key
      </Button>
      <Button
        variant="primary"
        disabled={marks.length === 0}
        onClick={() => setSheet({ of, marks, isChecked: true })}
      >
        Check
      </Button>
    </>
  );
  const caption =
    'One run of this design with a hidden key, from the step after its first 1. The other views show your own key.';
  return (
    <Frame title="One trace of a hidden key" {...{ modes, controls, finding, error, caption }}>
      {steps ? (
        <Sheet {...{ steps, marks }} onMark={mark} />
      ) : (
        <Placeholder>{!error && 'Making the trace…'}</Placeholder>
      )}
    </Frame>
  );
}
