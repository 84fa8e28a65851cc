import { useEffect, useState, type ReactNode } from 'react';
import { curveOf } from '../../../wasm/cores/parameters';
import type { SegmentProbe } from '../../../wasm/cores/shared/probes';
import type { BinaryCurve } from '../../../wasm/math/curve';
import { ignoreInterruption } from '../../engine';
import { useHighlight } from '../../state/highlight';
import { useLinkState } from '../../state/link';
import type { ViewProps } from '../../state/view';
import { OriginBadge, RichText, Segmented, Spacer, type Size } from '../../ui';
import { Legend, Picture } from '../picture';
import { findStep } from './find-step';
import { Flow } from './Flow';
import styles from './Segments.module.css';
import { HEAD_HEIGHT, Staircase, type Order } from './Staircase';
import { count, explainStep } from './wording';

const ORDERS = [
  { id: 'execution', label: 'Execution order' },
  { id: 'formula', label: 'Formula order' },
] as const;

const SIDE_BY_SIDE = 640;
const GAP = 20;
const ROW_HEIGHTS = { min: 17, max: 34, stacked: 20 };

function guide({ width }: SegmentProbe, order: Order, idle: boolean): string {
  if (order === 'formula') {
    return 'The formula lists single segments first, then pairs, and so on. The hardware reorders them so that offsets only fall.';
  }
  if (idle)
    return 'The multiplier is idle in this cycle. Choose a row to go to that step of the next product.';
  return `Each row multiplies two ${width}-bit sums of segments, and adds the product’s high and low halves, H and L, at one or two offsets.`;
}

export default function SegmentsPanel({
  configuration,
  instruments,
  run,
  frame,
  seek,
}: ViewProps): ReactNode {
  const probe = instruments.segmentMultiplier as SegmentProbe;
  const state = probe.read(frame);
  const [linkedOrder, setOrder] = useLinkState('order');
  const order: Order = linkedOrder === 'formula' ? 'formula' : 'execution';
  const [pointedStep, setPointed] = useState<number | null>(null);
  const pointed = pointedStep !== null && pointedStep < probe.steps.length ? pointedStep : null;
  const setHighlight = useHighlight((store) => store.setHighlight);
  const current = state.multiplying.findLast((step) => step !== null) ?? null;
  const stalls = probe.steps.length - probe.products.length;

  useEffect(() => {
    if (pointed === null) return;
    const { accumulatorA, accumulatorB, partialProduct } = probe.signals;
    setHighlight({ signals: [accumulatorA, accumulatorB, partialProduct], ids: ['multiplier'] });
    return () => setHighlight(null);
  }, [pointed, probe, setHighlight]);

  function pick(step: number): void {
    findStep(run, probe, frame, step).then(
      (cycle) => cycle !== null && seek(cycle),
      ignoreInterruption,
    );
  }

  function draw({ width, height }: Size): ReactNode {
    const wide = width >= SIDE_BY_SIDE;
    const flowWidth = wide ? Math.min(420, Math.round(width * 0.39)) : width;
    const share = Math.floor((height - HEAD_HEIGHT - 1) / probe.steps.length);
    return (
      <div className={styles.layout} data-wide={wide}>
        <Staircase
          plan={probe}
          heading={[
            `Offset in the product, in ${probe.width}-bit segments`,
            'Offset in the product',
            'Offset',
          ]}
          order={order}
          width={wide ? width - flowWidth - GAP : width}
          rowHeight={Math.max(
            ROW_HEIGHTS.min,
            Math.min(wide ? ROW_HEIGHTS.max : ROW_HEIGHTS.stacked, share),
          )}
          inFlight={state.multiplying}
          follows={wide}
          pointed={pointed}
          onPoint={setPointed}
          onPick={pick}
        />
        <Flow
          probe={probe}
          state={state}
          exponents={curveOf<BinaryCurve>(configuration.parameters).field.exponents}
          width={flowWidth}
          height={wide ? height : 0}
        />
      </div>
    );
  }

  const explained =
    pointed ?? state.multiplying.find((step) => step !== null && probe.steps[step].stall) ?? null;
  return (
    <Picture
      title="Segment schedule"
      toolbar={
        <>
          <Segmented
            label="Order of the rows"
            options={ORDERS}
            value={order}
            onChange={(id) => setOrder(id === 'formula' ? id : undefined)}
          />
          <span className={styles.summary}>
            {count(probe.products.length, 'product')} in place of {probe.segments ** 2}, with{' '}
            {stalls ? count(stalls, 'stall') : 'no stall'}
          </span>
          <Spacer />
          <Legend keys={{ 'R shifts': <path className={styles.shift} d="M6,6l8,-4.5v9z" /> }} />
          <OriginBadge origin="simulated" />
        </>
      }
      caption={
        <RichText
          text={
            explained === null
              ? guide(probe, order, current === null)
              : explainStep(probe, explained)
          }
        />
      }
    >
      {draw}
    </Picture>
  );
}
