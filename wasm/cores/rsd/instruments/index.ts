import type { Inputs, Instruments, SignalGroup, SourceLine } from '#design';
import type { Frame, Sources } from '#sim';
import { assemble } from '../plan/assembler';
import { describeLeakage } from '../plan/programs';
import type { Shape } from '../plan/shape';
import { datapathOf } from './diagram';
import { DIGIT_FORMATS } from './digits';
import { scheduleOf } from './lanes';
import { narrate } from './narration';
import { readInstruction, readStep } from './probe';

const FORMULAS = 'cores/rsd/rsd_formulas.sv';
const PROGRAM = 'program';

function group(label: string, scope: string, names: string[]): SignalGroup {
  return { label, signals: names.map((name) => scope + name) };
}

const PORTS = group('Ports', '', ['start_i', 'done_o', 'valid_o', 'data_o']);
const BUSES = group('Operation', '', ['step', 'left', 'right', 'result']);
const ADDER = group('Adder', 'u_adder.', ['overflow_q', 'sum_q']);
const DIVIDER = group('Divider', 'u_divider.', ['a_q', 'b_q', 'u_q', 'v_q', 'swap']);
const PRODUCT = [
  group('Multiplier', 'u_multiplier.', ['i_q', 'j_q', 'partial', 'u_accumulator.column_q']),
  group('Reduction', 'u_reduction.', ['index_q', 'term', 'u_sum.sum_q']),
];

const DEFAULT_SIGNALS: Record<string, readonly SignalGroup[]> = {
  kp: [
    group('Program', 'u_controller.', ['opcode', 'bit_index_q', 'key_bit']),
    BUSES,
    group('Point Q', 'u_registers.', ['qx_q', 'qy_q']),
    ...PRODUCT,
    DIVIDER,
    PORTS,
  ],
  add: [ADDER, BUSES, PORTS],
  sub: [ADDER, BUSES, PORTS],
  mul: [...PRODUCT, BUSES, PORTS],
  div: [DIVIDER, BUSES, PORTS],
};

function programOf(program: string, sources: Sources): Instruments['program'] {
  const instructions = program ? assemble(program) : [];
  const formulas = sources[FORMULAS]?.split('\n') ?? [];
  const lineOf = (step: string): number =>
    formulas.findIndex((text) => text.includes(`::${step}:`)) + 1;
  return {
    files: program ? [PROGRAM, FORMULAS] : [FORMULAS],
    lines(frame: Frame): SourceLine[] {
      const instruction = readInstruction(frame);
      const step = readStep(frame);
      return [
        { file: PROGRAM, line: (instruction && instructions[instruction.address]?.line) ?? 0 },
        { file: FORMULAS, line: step ? lineOf(step.name) : 0 },
      ].filter(({ line }) => line > 0);
    },
  };
}

export function instrumentsOf(
  shape: Shape,
  sources: Sources,
  op: string,
  inputs: Inputs,
): Instruments {
  return {
    signals: DEFAULT_SIGNALS[op],
    formats: DIGIT_FORMATS,
    datapath: datapathOf(shape),
    schedule: scheduleOf(shape, op),
    narrate: (frame) => narrate(frame, shape),
    leakage: op === 'kp' ? describeLeakage(inputs.program, sources) : undefined,
    operationSignal: 'u_sequencer.step_q',
    scalarBit: (frame) => readInstruction(frame) && frame.number('u_controller.bit_index_q'),
    program: programOf(inputs.program, sources),
  };
}
