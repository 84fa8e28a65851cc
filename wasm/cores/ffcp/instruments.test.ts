import { expect, test } from 'vitest';
import { carrylessProduct, findCurve, mask, multiplyPoint } from '#math';
import { runCore } from '#testing';

async function observe(settings: Record<string, string | number>) {
  const { run, configuration } = await runCore('ffcp', settings);
  const { design, operation, inputs } = configuration;
  const frames = Array.from({ length: run.totalCycles + 1 }, (_, cycle) => run.frame(cycle));
  return { frames, inputs, instruments: design.instruments(operation.id, inputs) };
}

test('in every step the accumulators hold the segments that the schedule shows', async () => {
  const { frames, inputs, instruments } = await observe({});
  const probe = instruments.segmentMultiplier!;
  const sumOf = (operand: bigint, held: readonly number[]) =>
    held.reduce((sum, i) => sum ^ ((operand >> BigInt(i * probe.width)) & mask(probe.width)), 0n);
  const busy = frames.map(probe.read).filter(({ adding }) => adding !== null);

  expect(busy.map(({ adding }) => adding)).toEqual(probe.steps.map((_, index) => index));
  for (const { adding, accumulatorA, accumulatorB, partialProduct } of busy) {
    const { held } = probe.steps[adding!];
    expect([accumulatorA, accumulatorB]).toEqual([sumOf(inputs.a, held), sumOf(inputs.b, held)]);
    expect(partialProduct).toBe(carrylessProduct(accumulatorA, accumulatorB));
  }
  expect(frames.filter((frame) => instruments.narrate(frame).includes('stall'))).toHaveLength(1);
});

test.each(['basic', 'extended', 'ckm-only'])(
  "on the %s variant the plotted point follows the key's leading bits",
  async (variant) => {
    const curve = findCurve('toy5')!;
    const { frames, instruments } = await observe({
      curve: 'toy5',
      variant,
      stages: 2,
      op: 'kp',
      k: '17',
    });
    const shown = frames.flatMap((frame) => instruments.points!(frame)?.[0] ?? []);
    const moves = shown.filter(({ point }, i) => point && point.x !== shown[i - 1]?.point?.x);

    expect(moves.map(({ point }) => point)).toEqual(
      [0b1n, 0b10n, 0b101n, 0b1011n, 0b10111n].map((k) => multiplyPoint(curve, k, curve.base)),
    );
    for (const frame of frames) expect(instruments.narrate(frame)).not.toMatch(/undefined|NaN/);
  },
);
