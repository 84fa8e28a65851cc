/** The ladder's two points, read from its registers. */
import { keyBit, ladderPoints } from '#lib';
import type { BinaryCurve, Point } from '#math';
import { readyAt } from '#microcode';
import type { Frame } from '#sim';
import type { ControlStore } from '../plan/control-store';
import { registerSignal } from './diagram';
import { bitChanged, positionOf } from './position';

const COORDINATES = ['Xa', 'Za', 'Xd', 'Zd'];

/** The key bit whose step made all four coordinates; undefined while they are of different steps. */
function settledBit(store: ControlStore, frame: Frame): number | undefined {
  const { stretch, offset } = positionOf(store, frame);
  const { step, swap } = store.program;
  const { value } = keyBit(frame);
  if (stretch.id === 'convert') return offset === 0 ? value : undefined;
  if (!['first', 'step', 'last'].includes(stretch.id)) return undefined;

  const period = step.schedule.period!;
  const time = stretch.id === 'last' ? offset + period : offset;
  const ready = step.schedule.slots.filter(({ operation }) => operation.output).map(readyAt);
  if (ready.every((cycle) => cycle <= time)) return value;
  const lastStepIsIn = stretch.id === 'first' || ready.every((cycle) => cycle <= time + period);
  if (!lastStepIsIn || ready.some((cycle) => cycle <= time)) return undefined;
  // A swap routine has already put the points in the order of the current bit.
  return swap ? value : value ^ bitChanged(frame);
}

export function pointsOf(
  store: ControlStore,
  curve: BinaryCurve,
  frame: Frame,
): { label: string; point: Point }[] | null {
  const { homes } = store.program.step;
  const bit = settledBit(store, frame);
  if (bit === undefined || !COORDINATES.every((name) => name in homes)) return null;
  const [Xa, Za, Xd, Zd] = COORDINATES.map((name) =>
    frame.value(registerSignal(homes[name] - store.program.operands.length)),
  );
  const sum = [Xa, Za] as const;
  const double = [Xd, Zd] as const;
  const base = { x: frame.value('x_q'), y: frame.value('y_q') };
  return ladderPoints(curve, base, bit ? [sum, double] : [double, sum]);
}
