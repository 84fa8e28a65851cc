import { useMemo, type ReactNode } from 'react';
import { Tools, usePictureExport, useViewport, wholeRun, ZoomButtons } from '#draw';
import { useFrames, type RunHandle } from '#engine';
import { isKeyStep } from '#sim';
import type { ViewProps } from '#state';
import { formatCount, OriginBadge, Spacer, useSize } from '#ui';
import { peakOf } from './columns';
import { describeTiming, keySteps } from './key-steps';
import styles from './Power.module.css';
import { WholeRunChart, ZoomedChart } from './PowerCharts';
import { countedRegisters, flipsBetween, type CountedRegisters } from './registers';
import { useFlips } from './use-flips';

/** At first a step of average length has room for its label. */
const DEFAULT_STEP_PX = 76;

function defaultSpan({ phases, totalCycles }: RunHandle, width: number): number {
  const steps = phases.filter(isKeyStep);
  if (steps.length === 0) return totalCycles + 1;
  const mean = steps.reduce((sum, { start, end }) => sum + end - start, 0) / steps.length;
  return Math.ceil(mean * Math.max(width / DEFAULT_STEP_PX, 6));
}

function Readout({ view, registers }: { view: ViewProps; registers: CountedRegisters }): ReactNode {
  const frames = useFrames(view.run, view.cycle - 1, view.cycle + 1);
  const flips = useMemo(
    () => frames && flipsBetween(frames[0], frames.at(-1)!, registers.slices),
    [frames, registers],
  );
  if (flips === null) return null;
  return (
    <span>
      <strong data-testid="flips">{formatCount(flips)}</strong> of {formatCount(registers.bits)}{' '}
      register bits flipped
    </span>
  );
}

function omissions({ hidden, outside }: CountedRegisters): string {
  const list = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);
  return list([
    'logic',
    'glitches',
    'the clock',
    ...(hidden.length > 0 ? [`any registers in ${list(hidden)} (not exposed)`] : []),
    ...(outside.length > 0 ? [`${list(outside)} (outside the core)`] : []),
  ]);
}

/** Register bit flips per cycle, over the whole run and close up. */
export default function PowerPanel(view: ViewProps): ReactNode {
  const { run, cycle, configuration } = view;
  const registers = useMemo(
    () => countedRegisters(run, configuration.design.hardware()),
    [run, configuration],
  );
  const steps = useMemo(() => keySteps(run.phases, configuration.inputs.k), [run, configuration]);
  const timing = useMemo(() => describeTiming(steps), [steps]);

  const exported = usePictureExport('Register bit flips');
  const [gauge, { width }] = useSize();
  const { totalCycles } = run;
  const span = useMemo(() => (width > 0 ? defaultSpan(run, width) : null), [run, width]);
  const axis = useViewport({ linkKey: 'power-zoom', totalCycles, cycle, defaultSpan: span });
  const everything = useMemo(() => wholeRun(totalCycles), [totalCycles]);
  const whole = useFlips(run, registers.slices, everything, width);
  const zoomed = useFlips(run, registers.slices, axis.viewport, width);
  const peak = Math.max(peakOf(whole.columns), peakOf(zoomed.columns), 1);

  return (
    <div ref={exported} className={styles.panel}>
      <Tools>
        <ZoomButtons label="Zoom of the power view" control={axis} />
        <Readout view={view} registers={registers} />
        <Spacer />
        <span className={styles.legend}>
          <i /> mean <i data-peak /> peak of the cycles in a pixel{' '}
          <OriginBadge origin="simulated" />
        </span>
      </Tools>
      <div className={styles.charts}>
        <div ref={gauge} className={styles.gauge} />
        <WholeRunChart view={view} chart={whole} peak={peak} zoomed={axis.viewport} />
        <ZoomedChart view={view} chart={zoomed} peak={peak} axis={axis} steps={steps} />
      </div>
      <p className={styles.caption}>
        {timing && <strong>{timing} </strong>}
        {view.instruments.leakage && <strong>{view.instruments.leakage} </strong>}
        Bit flips per cycle are a model of power, not a measurement: they leave out{' '}
        {omissions(registers)}.
      </p>
    </div>
  );
}
