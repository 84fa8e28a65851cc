import { useMemo, type ReactNode } from 'react';
import { Tools, usePictureExport, useViewport, wholeRun, ZoomButtons } from '#draw';
import type { RunHandle } from '#engine';
import { isKeyStep } from '#sim';
import { formatCount, OriginBadge, Spacer, useSize } from '#ui';
import { useCounted } from './blocks';
import { peakOf } from './columns';
import { describeTiming, keySteps } from './key-steps';
import { MODEL_LIMITS, type PowerProps } from './power-props';
import styles from './Power.module.css';
import { WholeRunChart, ZoomedChart } from './PowerCharts';
import { useFlips, useFlipsAt } from './use-flips';

/** At first a step of average length has room for its label. */
const DEFAULT_STEP_PX = 76;

function defaultSpan({ phases, totalCycles }: RunHandle, width: number): number {
  const steps = phases.filter(isKeyStep);
  if (steps.length === 0) return totalCycles + 1;
  const mean = steps.reduce((sum, { start, end }) => sum + end - start, 0) / steps.length;
  return Math.ceil(mean * Math.max(width / DEFAULT_STEP_PX, 6));
}

/** Register bit flips per cycle, over the whole run and close up. */
export function RunPower({ view, modes }: PowerProps): ReactNode {
  const { run, cycle, configuration } = view;
  const [{ registers, bits }, blockControl] = useCounted(view);
  const isSecret = view.veil.hidden.includes('key');
  const steps = useMemo(
    () => (isSecret ? [] : keySteps(run.phases, configuration.inputs.k)),
    [run, configuration, isSecret],
  );
  const timing = useMemo(() => describeTiming(steps), [steps]);

  const exported = usePictureExport('Register bit flips');
  const [gauge, { width }] = useSize();
  const { totalCycles } = run;
  const span = useMemo(() => (width > 0 ? defaultSpan(run, width) : null), [run, width]);
  const axis = useViewport({ linkKey: 'power-zoom', totalCycles, cycle, defaultSpan: span });
  const everything = useMemo(() => wholeRun(totalCycles), [totalCycles]);
  const whole = useFlips(run, registers, everything, width);
  const zoomed = useFlips(run, registers, axis.viewport, width);
  const peak = Math.max(peakOf(whole.columns), peakOf(zoomed.columns), 1);
  const flips = useFlipsAt(run, registers, cycle);

  return (
    <div ref={exported} className={styles.panel}>
      <Tools>
        {modes}
        <Spacer />
        {blockControl}
        <ZoomButtons label="Zoom of the power view" control={axis} />
      </Tools>
      <p className={styles.readout} data-export="tools">
        <span>
          <strong data-testid="flips">{flips === null ? '…' : formatCount(flips)}</strong> of{' '}
          {formatCount(bits)} register bits flip as this cycle ends
        </span>
        <span className={styles.legend}>
          <i /> mean <i data-peak /> peak of the cycles in a pixel{' '}
          <OriginBadge origin="simulated" />
        </span>
      </p>
      <div className={styles.charts}>
        <div ref={gauge} className={styles.gauge} />
        <WholeRunChart view={view} chart={whole} peak={peak} zoomed={axis.viewport} />
        <ZoomedChart view={view} chart={zoomed} peak={peak} axis={axis} steps={steps} />
      </div>
      <p className={styles.caption}>
        {timing && <strong>{timing} </strong>}
        {view.instruments.leakage && <strong>{view.instruments.leakage} </strong>}
        {MODEL_LIMITS}
      </p>
    </div>
  );
}
