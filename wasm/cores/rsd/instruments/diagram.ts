/** The block diagram. */
import type { Block, Diagram, Wire } from '#design';
import type { Frame } from '#sim';
import { disassemble } from '../plan/assembler';
import type { Shape } from '../plan/shape';
import { isHigh, readConverterPass, readInstruction, readStep, type Unit } from './probe';

function blocksOf({ block }: Shape): Block[] {
  return [
    {
      id: 'input',
      label: 'Data in',
      kind: 'bus',
      shape: 'port',
      signals: ['data_i', 'address_i', 'write_i'],
    },
    {
      id: 'controller',
      label: 'Program',
      kind: 'control',
      shape: 'register',
      signals: ['u_controller.pc_q', 'u_controller.opcode', 'u_controller.bit_index_q'],
      caption(frame) {
        const instruction = readInstruction(frame);
        return instruction ? disassemble(instruction.word) : 'stopped';
      },
    },
    {
      id: 'sequencer',
      label: 'Point formulas',
      kind: 'control',
      shape: 'register',
      signals: ['u_sequencer.step_q', 'issue', 'store', 'infinity_o'],
      caption: (frame) => readStep(frame)?.formula ?? 'idle',
    },
    {
      id: 'registers',
      label: 'Registers',
      kind: 'storage',
      shape: 'register',
      signals: ['t_q', 'u_q', 'slope_q', 'qx_q', 'qy_q'].map((name) => `u_registers.${name}`),
      caption(frame) {
        const step = readStep(frame);
        if (!step) return 'P, a, Q, λ, t, u';
        return step.storing ? `store ${step.destination}` : `read ${step.left}, ${step.right}`;
      },
    },
    {
      id: 'adder',
      label: 'Modular adder',
      kind: 'adder',
      shape: 'register',
      signals: ['u_adder.sum_q', 'u_adder.overflow_q'],
    },
    {
      id: 'multiplier',
      label: `Karatsuba 3 × ${block}`,
      kind: 'multiplier',
      shape: 'logic',
      signals: ['partial', 'x_pair_q', 'y_pair_q', 'low', 'middle', 'high'].map(
        (name) => `u_multiplier.${name}`,
      ),
    },
    {
      id: 'accumulator',
      label: 'Accumulator',
      kind: 'multiplier',
      shape: 'register',
      signals: ['u_multiplier.u_accumulator.column_q', 'product'],
    },
    {
      id: 'reduction',
      label: 'NIST reduction',
      kind: 'reduction',
      shape: 'register',
      signals: ['u_reduction.u_sum.sum_q', 'u_reduction.term', 'u_reduction.index_q'],
    },
    {
      id: 'divider',
      label: 'Divider',
      kind: 'divider',
      shape: 'register',
      signals: ['a_q', 'b_q', 'u_q', 'v_q', 'delta_q'].map((name) => `u_divider.${name}`),
    },
    {
      id: 'result',
      label: 'Result',
      kind: 'bus',
      shape: 'multiplexer',
      signals: ['result', 'unit_function'],
      caption: (frame) => readStep(frame)?.unit ?? 'none',
    },
    {
      id: 'converter',
      label: 'To binary',
      kind: 'bus',
      shape: 'register',
      signals: ['u_converter.binary_q', 'u_converter.pass_q'],
    },
    { id: 'output', label: 'Data out', kind: 'bus', shape: 'port', signals: ['data_o', 'valid_o'] },
  ];
}

function wire(from: string, to: string, active: string | Wire['active']): Wire {
  return {
    from,
    to,
    active: typeof active === 'string' ? (frame) => isHigh(frame, active) : active,
  };
}

function when(unit: Unit, moment: 'starting' | 'storing'): Wire['active'] {
  return (frame) => {
    const step = readStep(frame);
    return step?.unit === unit && step[moment];
  };
}

const writesControl = (frame: Frame): boolean => frame.number('address_i') > 2;

const WIRES: readonly Wire[] = [
  wire('input', 'controller', (frame) => isHigh(frame, 'write_i') && writesControl(frame)),
  wire('input', 'registers', (frame) => isHigh(frame, 'write_i') && !writesControl(frame)),
  wire('controller', 'sequencer', (frame) => isHigh(frame, 'double') || isHigh(frame, 'add')),
  wire('sequencer', 'registers', (frame) => readStep(frame) !== null),
  wire('registers', 'adder', when('adder', 'starting')),
  wire('registers', 'multiplier', 'u_multiplier.issue'),
  wire('registers', 'divider', when('divider', 'starting')),
  wire('registers', 'converter', (frame) => readConverterPass(frame) === 'Difference'),
  wire('multiplier', 'accumulator', 'u_multiplier.arrived'),
  wire('accumulator', 'reduction', 'u_reduction.take_term'),
  wire('adder', 'result', when('adder', 'storing')),
  wire('reduction', 'result', when('multiplier', 'storing')),
  wire('divider', 'result', when('divider', 'storing')),
  { ...wire('result', 'registers', 'store'), feedback: true },
  wire('converter', 'output', 'valid_o'),
];

export function datapathOf(shape: Shape): Diagram {
  return { blocks: blocksOf(shape), wires: WIRES };
}
