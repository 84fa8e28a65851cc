import type { Instruments, SignalGroup } from '#design';
import {
  COUNTER_FORMAT,
  KEY_BIT,
  KEY_INDEX,
  PC_SIGNAL,
  resultSignals,
  type FieldMultiplier,
} from '#lib';
import type { BinaryCurve } from '#math';
import { distinctLines } from '#microcode';
import { PHASE_SIGNAL } from '../operations';
import type { ControlStore } from '../plan/control-store';
import { diagramOf, registerSignal } from './diagram';
import { scheduleOf } from './lanes';
import { narrate } from './narration';
import { pointsOf } from './points';
import { positionOf, scalarBitOf } from './position';

const MULTIPLIER = 'u_alu.gen_multiplier[0]';

function signalGroups({ program }: ControlStore, op: string): SignalGroup[] {
  const inverts = op === 'inv';
  const variables = Object.keys(program.step.homes).slice(program.operands.length);
  const key = inverts ? [] : [KEY_INDEX, KEY_BIT];
  const points = {
    label: variables.join(', '),
    signals: variables.map((_, index) => registerSignal(index)),
  };
  return [
    { label: 'Control', signals: [PHASE_SIGNAL, PC_SIGNAL, ...key] },
    { label: 'Multiplier', signals: ['a', 'b', 'product'].map((name) => `${MULTIPLIER}.${name}`) },
    ...(inverts ? [] : [points]),
    resultSignals(op),
  ];
}

export function instrumentsOf(
  store: ControlStore,
  op: string,
  design: { curve: BinaryCurve; multiplier: FieldMultiplier; listings: readonly string[] },
): Instruments {
  const { curve, multiplier, listings } = design;
  const probe = multiplier.probe(`${MULTIPLIER}.u_multiplier`);
  const common: Instruments = {
    signals: signalGroups(store, op),
    formats: [COUNTER_FORMAT],
    datapath: diagramOf(store),
    schedule: scheduleOf(store),
    segmentMultiplier: probe,
    narrate: (frame) => narrate(store, frame, probe),
    operationSignal: PC_SIGNAL,
    program: {
      files: listings,
      lines: (frame) =>
        distinctLines(positionOf(store, frame).activities.map(({ slot }) => slot.operation.source)),
    },
  };
  if (op === 'inv') return common;
  return {
    ...common,
    scalarBit: (frame) => scalarBitOf(store, frame),
    points: (frame) => pointsOf(store, curve, frame),
  };
}
