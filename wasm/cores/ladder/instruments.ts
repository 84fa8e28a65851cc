import type { BinaryCurve } from '../../math/curve';
import { distinctLines } from '../../microcode';
import type { Instruments, SignalGroup } from '../instruments';
import type { FieldMultiplier } from '../shared/field-multiplier';
import { KEY_INDEX } from '../shared/point-core';
import type { ControlStore } from './control-store';
import { diagramOf, registerSignal } from './diagram';
import { scheduleOf } from './lanes';
import { narrate } from './narration';
import { PHASE_SIGNAL } from './operations';
import { pointsOf } from './points';
import { PC_SIGNAL, positionOf } from './position';
import { OPERANDS } from './program';

const MULTIPLIER = 'u_alu.gen_multiplier[0]';

function signalGroups({ program }: ControlStore, inverts: boolean): SignalGroup[] {
  const variables = Object.keys(program.step.homes).slice(OPERANDS.length);
  const key = inverts ? [] : [KEY_INDEX, 'u_key.bit_q'];
  const points = {
    label: variables.join(', '),
    signals: variables.map((_, index) => registerSignal(index)),
  };
  return [
    { label: 'Control', signals: [PHASE_SIGNAL, PC_SIGNAL, ...key] },
    { label: 'Multiplier', signals: ['a', 'b', 'product'].map((name) => `${MULTIPLIER}.${name}`) },
    ...(inverts ? [] : [points]),
    {
      label: 'Result',
      signals: inverts ? ['done_o', 'x_o'] : ['done_o', 'x_o', 'y_o', 'infinity_o'],
    },
  ];
}

export function instrumentsOf(
  store: ControlStore,
  op: string,
  design: { curve: BinaryCurve; multiplier: FieldMultiplier; listings: readonly string[] },
): Instruments {
  const { curve, multiplier, listings } = design;
  const common: Instruments = {
    signals: signalGroups(store, op === 'inv'),
    datapath: diagramOf(store),
    schedule: scheduleOf(store),
    segmentMultiplier: multiplier.probe(`${MULTIPLIER}.u_multiplier`),
    narrate: (frame) => narrate(store, frame),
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
    scalarBit: (frame) =>
      ['step', 'swap'].includes(positionOf(store, frame).phase) ? frame.number(KEY_INDEX) : null,
    points: (frame) => pointsOf(store, curve, frame),
  };
}
