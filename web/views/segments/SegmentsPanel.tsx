import { useEffect, useState, type ReactNode } from 'react';
import { curveOf, type SegmentProbe } from '#design';
import { Legend, Note, Picture } from '#draw';
import { ignoreInterruption } from '#engine';
import type { BinaryCurve } from '#math';
import { useHighlight, useLinkState, type ViewProps } from '#state';
import { OriginBadge, RichText, Segmented, Spacer, type Size } from '#ui';
import { findStep } from './find-step';
import { Flow } from './Flow';
import { Formula, formulaHeight } from './Formula';
import styles from './Segments.module.css';
import { HEAD_HEIGHT, Staircase, type Order } from './Staircase';
import { count, explainStep } from './wording';

const ORDERS = [
  { id: 'execution', label: 'Execution order' },
  { id: 'formula', label: 'Formula order' },
] as const;

/** Where the two halves of the picture do not fit side by side, they take turns. */
const NARROW_MODES = [
  { id: 'execution', label: 'Execution' },
  { id: 'formula', label: 'Formula' },
  { id: 'values', label: 'Values' },
] as const;

const SHIFT_KEY = (
  <Legend keys={{ 'R shifts': <path className={styles.shift} d="M6,6l8,-4.5v9z" /> }} />
);

const VALUES_WIDTHS = { min: 270, max: 420 };
const SIDE_BY_SIDE = 570;
const GAP = 20;
const ROW_HEIGHTS = { min: 17, easy: 24, max: 34 };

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
  const [half, setHalf] = useLinkState('half');
  const showsValues = half === 'values';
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

  function drawSchedule({ width, height }: Size): ReactNode {
    const rowsIn = (room: number): number =>
      Math.floor((room - HEAD_HEIGHT - 1) / probe.steps.length);
    const hasFormula = rowsIn(height - formulaHeight(probe)) >= ROW_HEIGHTS.easy;
    const share = rowsIn(hasFormula ? height - formulaHeight(probe) : height);
    return (
      <div>
        <Staircase
          plan={probe}
          heading={[
            `Offset in the product, in ${probe.width}-bit segments`,
            'Offset in the product',
            'Offset',
          ]}
          order={order}
          width={width}
          rowHeight={Math.max(ROW_HEIGHTS.min, Math.min(ROW_HEIGHTS.max, share))}
          inFlight={state.multiplying}
          pointed={pointed}
          onPoint={setPointed}
          onPick={pick}
        />
        {hasFormula && <Formula probe={probe} current={state.adding} />}
      </div>
    );
  }

  function drawValues(room: Size): ReactNode {
    const { exponents } = curveOf<BinaryCurve>(configuration.parameters).field;
    return <Flow probe={probe} state={state} exponents={exponents} {...room} />;
  }

  function draw({ width, height }: Size): ReactNode {
    if (width < SIDE_BY_SIDE) return (showsValues ? drawValues : drawSchedule)({ width, height });
    const valuesWidth = Math.max(
      VALUES_WIDTHS.min,
      Math.min(VALUES_WIDTHS.max, Math.round(width * 0.39)),
    );
    return (
      <div className={styles.layout}>
        {drawSchedule({ width: width - valuesWidth - GAP, height })}
        {drawValues({ width: valuesWidth, height })}
      </div>
    );
  }

  function drawToolbar({ width }: Size): ReactNode {
    const narrow = width < SIDE_BY_SIDE;
    return (
      <>
        <Segmented
          label="What the picture shows"
          options={narrow ? NARROW_MODES : ORDERS}
          value={narrow && showsValues ? 'values' : order}
          onChange={(mode) => {
            setHalf(mode === 'values' ? mode : undefined);
            if (mode !== 'values') setOrder(mode === 'formula' ? mode : undefined);
          }}
        />
        <Note>
          {count(probe.products.length, 'product')} in place of {probe.segments ** 2}, with{' '}
          {stalls ? count(stalls, 'stall') : 'no stall'}
          {narrow && SHIFT_KEY}
        </Note>
        <Spacer />
        {!narrow && SHIFT_KEY}
        <OriginBadge origin="simulated" />
      </>
    );
  }

  const explained =
    pointed ?? state.multiplying.find((step) => step !== null && probe.steps[step].stall) ?? null;
  const caption =
    explained === null ? guide(probe, order, current === null) : explainStep(probe, explained);
  return (
    <Picture title="Segment schedule" toolbar={drawToolbar} caption={<RichText text={caption} />}>
      {draw}
    </Picture>
  );
}
