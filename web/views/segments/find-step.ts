import type { SegmentProbe } from '#design';
import type { RunHandle } from '#engine';
import type { Frame } from '#sim';

const BATCH = 256;

async function scan(
  run: RunHandle,
  probe: SegmentProbe,
  step: number,
  origin: number,
): Promise<number | null> {
  for (let from = origin; from <= run.totalCycles; from += BATCH) {
    const frames = await run.frames(from, from + BATCH);
    const found = frames.find((frame) => probe.read(frame).adding === step);
    if (found) return found.cycle;
  }
  return null;
}

/**
 * The cycle in which a step is added: in the product under way, else in the next, else in the
 * first of the run. Null if the run has no product.
 */
export async function findStep(
  run: RunHandle,
  probe: SegmentProbe,
  frame: Frame,
  step: number,
): Promise<number | null> {
  const { multiplying } = probe.read(frame);
  const stage = multiplying.findLastIndex((held) => held !== null);
  if (stage >= 0) {
    return frame.cycle + (multiplying.length - 1 - stage) + step - (multiplying[stage] as number);
  }
  return (await scan(run, probe, step, frame.cycle)) ?? scan(run, probe, step, 0);
}
