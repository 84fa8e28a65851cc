/** What the shared views show of this core. */
import type { Instruments, SignalGroup, SourceLine, ValueFormat } from '#design';
import { toHex } from '#math';
import { distinctLines, readyAt } from '#microcode';
import type { Frame } from '#sim';
import { leaderOf } from '../operations';
import { indices, type Architecture } from '../parameters';
import type { Program } from '../plan/program';
import { listingsOf } from '../plan/routines';
import { kpDiagram, mulDiagram } from './diagram';
import { kpSchedule, mulSchedule } from './lanes';
import { narrateKp, narrateMul } from './narration';
import { workingPoints } from './points';
import {
  converterSignal,
  multiplierSignal,
  positionOf,
  processorSignal,
  remainingSignal,
  routineName,
  routineSignal,
} from './signals';

/** A toy field is as narrow as a counter, so the width alone does not tell an element. */
const ELEMENT_SIGNAL =
  /(^|\.)([xyab]_[ioq]|sum|value_i|\w*(data|operand|power|product|words|result|partner_[xy])[\w[\]]*)$/;

/** What passes the host's port may be in polynomial basis. */
const EITHER_BASIS = /^(data_[io]|load_data|u_basis\..*)$/;

const COUNTER_SIGNAL = /\.(height|bits_left|steps_left|position|gap)_q$/;

function formatsOf({ basis, bits }: Architecture): ValueFormat[] {
  const appliesTo = (signal: string, width: number): boolean =>
    width === bits && ELEMENT_SIGNAL.test(signal) && !EITHER_BASIS.test(signal);
  return [
    {
      id: 'count',
      label: 'Count',
      appliesTo: (signal) => COUNTER_SIGNAL.test(signal),
      format: (value) => String(value),
    },
    { id: 'normal', label: 'Hex, normal basis (as stored)', appliesTo, format: toHex },
    {
      id: 'polynomial-basis',
      label: 'Hex, converted to polynomial basis',
      appliesTo,
      format: (value) => toHex(basis.toPolynomial(value), bits),
    },
  ];
}

const HOST: SignalGroup = { label: 'Host', signals: ['data_i', 'start_i', 'done_o', 'data_o'] };

function multiplierGroup(fap: Architecture, unit: number, names: string[]): SignalGroup {
  return {
    label: fap.multipliers === 1 ? 'Multiplier' : `Multiplier ${unit}`,
    signals: names.map((name) => multiplierSignal(0, unit, name)),
  };
}

function kpSignals(fap: Architecture): SignalGroup[] {
  const converter = ['pass_q', 'nonzero_o', 'negative_o'].map((name) => converterSignal(0, name));
  const processors = indices(fap.processors).map((processor) => ({
    label: fap.processors === 1 ? 'Processor' : `Processor ${processor}`,
    signals: [
      routineSignal(processor),
      remainingSignal(fap, processor),
      ...(fap.processors === 1 ? ['operand_a', 'operand_b', 'source', 'write_data'] : []).map(
        (name) => processorSignal(processor, name),
      ),
    ],
  }));
  const multipliers = indices(fap.processors === 1 ? fap.multipliers : 0).map((unit) =>
    multiplierGroup(fap, unit, ['steps_left_q', 'product_q']),
  );
  return [
    ...processors,
    ...multipliers,
    ...(fap.koblitz ? [{ label: 'Converter', signals: converter }] : []),
    HOST,
  ];
}

function linesOf(fap: Architecture, program: Program, frame: Frame): SourceLine[] {
  const position = positionOf(frame, program, leaderOf(fap, frame));
  if (!position) return [];
  const { schedule } = position.routine;
  if (position.cycle < 0) return [schedule.dataflow.section.source];
  const running = schedule.slots.filter(
    (slot) => slot.start <= position.cycle && position.cycle < readyAt(slot),
  );
  return distinctLines(running.map(({ operation }) => operation.source));
}

function kpInstruments(fap: Architecture, program: Program): Instruments {
  const keyBit = (frame: Frame): number | null =>
    routineName(frame, 0) === 'step' ? frame.number(remainingSignal(fap, 0)) : null;
  return {
    signals: kpSignals(fap),
    formats: formatsOf(fap),
    datapath: kpDiagram(fap, program),
    schedule: kpSchedule(fap, program),
    narrate: (frame) => narrateKp(fap, program, frame),
    operationSignal: processorSignal(0, 'u_sequencer.pc_q'),
    // The τ-NAF has no place among the scalar's bits, and the core's own panel shows a split.
    scalarBit: fap.koblitz || fap.split !== 'none' ? undefined : keyBit,
    program: {
      files: listingsOf(fap).map(({ file }) => file),
      lines: (frame) => linesOf(fap, program, frame),
    },
    points: (frame) => workingPoints(fap, program, frame),
  };
}

function mulInstruments(fap: Architecture): Instruments {
  const names = ['steps_left_q', 'x_q', 'y_q', 'digit', 'product_q'];
  return {
    signals: [multiplierGroup(fap, 0, names), HOST],
    formats: formatsOf(fap),
    datapath: mulDiagram(fap),
    schedule: mulSchedule(fap),
    narrate: (frame) => narrateMul(fap, frame),
    operationSignal: multiplierSignal(0, 0, 'steps_left_q'),
  };
}

export function instrumentsOf(fap: Architecture, program: Program, op: string): Instruments {
  return op === 'mul' ? mulInstruments(fap) : kpInstruments(fap, program);
}
