/** One sentence on what a segment multiplier does in a cycle. */
import type { SegmentProbe, SegmentState, SegmentStep } from '#design';
import { segmentProduct } from './phrases';

function selection({ segment, load, held }: SegmentStep): string {
  const change = held.includes(segment) ? 'add' : 'drop';
  return `the accumulators ${load ? 'load' : change} A_{${segment}} and B_{${segment}}`;
}

function addition(probe: SegmentProbe, step: SegmentStep): string {
  const { label, offsets } = probe.products[step.product];
  if (step.stall) {
    return `A stall: the accumulators change by one segment a cycle and have only reached ${step.held.join('')} on the way to ${label}, so nothing is added`;
  }
  const places = `offset${offsets.length > 1 ? 's' : ''} ${offsets.join(' and ')}`;
  const shift = step.shift ? ' as the result shifts up and is reduced' : '';
  return `The ${probe.width}-bit multiplier forms ${segmentProduct(step.held)}, which is added at ${places}${shift}`;
}

/** Without its full stop, so that the caller can go on. Null while the multiplier is idle. */
export function narrateSegments(probe: SegmentProbe, state: SegmentState): string | null {
  const [selecting, adding] = [state.selecting, state.adding].map((index) =>
    index === null ? null : probe.steps[index],
  );
  if (adding) {
    const first = addition(probe, adding);
    return selecting ? `${first}; for the next step, ${selection(selecting)}` : first;
  }
  const front = state.multiplying.findLastIndex((index) => index !== null);
  if (front < 0) return selecting && `A product starts from the top: ${selection(selecting)}`;
  const { held } = probe.steps[state.multiplying[front] ?? 0];
  const filling = `The pipeline fills: ${segmentProduct(held)} is in stage ${front + 1} of ${probe.stages}`;
  return selecting ? `${filling}, and ${selection(selecting)}` : filling;
}
