/** One sentence on what a segment multiplier does in a cycle. */
import type { SegmentProbe, SegmentState, SegmentStep } from './probes';
import { segmentProduct } from './words';

function selection({ segment, load, held }: SegmentStep): string {
  const pair = `A_{${segment}} and B_{${segment}}`;
  if (load) return `the accumulators load ${pair}`;
  return held.includes(segment)
    ? `the accumulators add ${pair}`
    : `the accumulators add ${pair} again, which takes them out`;
}

function addition(probe: SegmentProbe, step: SegmentStep): string {
  const { label, offsets } = probe.products[step.product];
  if (step.stall) {
    return `A stall: the sum of segments ${label} is more than one segment away from the last one, so nothing is added`;
  }
  const places = `segment${offsets.length > 1 ? 's' : ''} ${offsets.join(' and ')}`;
  const target = step.shift ? 'the result, which shifts up and is reduced' : 'the result';
  return `The ${probe.width}-bit multiplier gives ${segmentProduct(step.held)}, to be added at ${places} of ${target}`;
}

/** Without its full stop, so that the caller can go on. Null while the multiplier is idle. */
export function narrateSegments(probe: SegmentProbe, state: SegmentState): string | null {
  const [selecting, adding] = [state.selecting, state.adding].map((index) =>
    index === null ? null : probe.steps[index],
  );
  if (adding) {
    const first = addition(probe, adding);
    return selecting ? `${first}; meanwhile ${selection(selecting)}` : first;
  }
  const front = state.multiplying.findLastIndex((index) => index !== null);
  if (front < 0) return selecting && `A product starts from the top: ${selection(selecting)}`;
  const { held } = probe.steps[state.multiplying[front] ?? 0];
  const filling = `The pipeline fills: ${segmentProduct(held)} is in stage ${front + 1} of ${probe.stages}`;
  return selecting ? `${filling}, and ${selection(selecting)}` : filling;
}
