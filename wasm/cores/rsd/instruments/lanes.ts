/** One lane for each unit, and for each stage of the multiplier's pipeline. */
import type { Lane, Schedule, Slot } from '#design';
import type { Frame } from '#sim';
import { disassemble } from '../plan/assembler';
import { stageNames, type Shape } from '../plan/shape';
import { termsOf } from '../plan/terms';
import {
  iterationLabel,
  readConverterPass,
  readCorrection,
  readInstruction,
  readPipeline,
  readStep,
  readTermIndex,
  type Step,
} from './probe';

const PASS_LABELS: Readonly<Record<string, string>> = {
  Difference: 'plus − minus',
  Towards: '± p',
  Restore: '+ p if negative',
};

function stepSlot(step: Step): Slot {
  const { unit, formula, left, right, destination, completesPoint } = step;
  return {
    lane: unit === 'multiplier' ? 'product' : unit,
    label: step.dummy ? `${formula} (dummy)` : formula,
    continues: !step.starting,
    consumes: completesPoint ? [left, right, 't'] : [left, right],
    produces: completesPoint ? [destination, 'Q_{x}'] : [destination],
  };
}

function slotsOf(frame: Frame, shape: Shape): Slot[] {
  const slots: Slot[] = [];
  const instruction = readInstruction(frame);
  if (instruction) {
    const label = disassemble(instruction.word);
    slots.push({ lane: 'controller', label, continues: !instruction.starting });
  }
  const step = readStep(frame);
  if (step) slots.push(stepSlot(step));
  if (step?.unit === 'multiplier') {
    readPipeline(frame, shape).forEach((iteration, stage) => {
      if (iteration) slots.push({ lane: `stage-${stage}`, label: iterationLabel(iteration) });
    });
    const term = readTermIndex(frame);
    const label =
      term === null ? readCorrection(frame, 'u_reduction.u_sum') : termsOf(shape.bits)[term].label;
    if (label) slots.push({ lane: 'reduction', label });
  }
  const pass = readConverterPass(frame);
  if (pass !== null) {
    const continues = frame.number('u_converter.word_q') > 0;
    slots.push({ lane: 'converter', label: PASS_LABELS[pass] ?? pass, continues });
  }
  return slots;
}

function lanesOf(shape: Shape, op: string): Lane[] {
  const adder: Lane = { id: 'adder', label: 'Adder', kind: 'adder' };
  const divider: Lane = { id: 'divider', label: 'Divider', kind: 'divider' };
  const multiplier: Lane[] = [
    { id: 'product', label: 'Field product', kind: 'multiplier', block: 'multiplier' },
    { id: 'reduction', label: 'Reduction', kind: 'reduction' },
    ...stageNames(shape).map((label, stage): Lane => ({
      id: `stage-${stage}`,
      label,
      kind: 'multiplier',
      group: 'Multiplier',
      block: 'multiplier',
    })),
  ];
  if (op === 'mul') return multiplier;
  if (op !== 'kp') return [op === 'div' ? divider : adder];
  return [
    { id: 'controller', label: 'Instruction', kind: 'control' },
    adder,
    divider,
    ...multiplier,
  ];
}

/** Units that the operation never uses get no lane. */
export function scheduleOf(shape: Shape, op: string): Schedule {
  return {
    lanes: [...lanesOf(shape, op), { id: 'converter', label: 'Converter', kind: 'bus' }],
    slots: (frame) => slotsOf(frame, shape),
  };
}
