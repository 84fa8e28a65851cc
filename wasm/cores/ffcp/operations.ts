/** How to drive the pins. */
import type { Frame, PhaseName, PhaseProbe, Pins } from '../../sim/types';
import {
  fieldOperation,
  fixedCycles,
  LOAD,
  READ,
  scalarMultiplication,
  type Operation,
} from '../../design/operation';
import { readBytes, writeBytes } from '../../lib/byte-bus';
import { counted } from '../../lib/phrases';
import { ADDRESS, AS_IT_IS, OPCODES } from './bus';
import { productShares, scalarMultiplicationShares, totalOf, type System } from './system';

const FIELD_PHASES = {
  mul: { id: 'multiply', label: 'Multiply' },
  add: { id: 'add', label: 'Add' },
  sqr: { id: 'square', label: 'Square' },
} as const;

function readValue(pins: Pins, address: number, bytes: number): bigint {
  pins.set({ address_i: address });
  return readBytes(pins, bytes);
}

function commandBytes({ extended }: System, id: keyof typeof FIELD_PHASES): number[] {
  const opcode = OPCODES.indexOf(id) << 4;
  return extended ? [opcode | AS_IT_IS, (AS_IT_IS << 4) | AS_IT_IS] : [opcode];
}

function onCoprocessor(system: System, id: keyof typeof FIELD_PHASES): Operation {
  const { bytes, curve, extended } = system;
  const meaning = fieldOperation(curve.field, id);
  return {
    ...meaning,
    timing: 'constant',
    predictCycles() {
      const cycles = (id === 'mul' ? totalOf(productShares(system)) : 1) + (extended ? 2 : 0);
      return fixedCycles(cycles, cycles + (meaning.inputs.length + 1) * bytes);
    },
    async drive(pins, { a, b }) {
      pins.phase(LOAD);
      writeBytes(pins, ADDRESS.a, a, bytes);
      if (id !== 'sqr') writeBytes(pins, ADDRESS.b, b, bytes);
      pins.phase(FIELD_PHASES[id]);
      const start = pins.cycle;
      for (const byte of commandBytes(system, id))
        writeBytes(pins, ADDRESS.command, BigInt(byte), 1);
      await pins.waitFor('done_o');
      const cycles = pins.cycle - start;
      pins.phase(READ);
      return { cycles, results: [{ value: readValue(pins, ADDRESS.a, bytes) }] };
    },
  };
}

/** The key bit in progress, or null outside the ladder's loop. */
export function keyBit(system: System, frame: Frame): number | null {
  const { setup, step } = system.program();
  const offset = frame.number('u_host.pc_q') - setup.length;
  const inLoop = frame.number('running') === 1 && offset >= 0 && offset < step.length;
  return inLoop ? frame.number('u_host.bit_q') : null;
}

const SETUP: PhaseName = { id: 'setup', label: 'Set up' };

function phaseProbe(system: System): PhaseProbe {
  const { setup, instructions } = system.program();
  return {
    watch: ['u_host.pc_q'],
    phaseOf(frame) {
      const address = frame.number('u_host.pc_q');
      const bit = keyBit(system, frame);
      if (bit !== null) return { id: 'step', label: `Key bit ${bit}` };
      if (address < setup.length) return SETUP;
      return instructions[address].inversion
        ? { id: 'inversion', label: 'Inversion' }
        : { id: 'conversion', label: 'Conversion' };
    },
  };
}

function onHost(system: System): Operation {
  const { bytes, curve } = system;
  return {
    ...scalarMultiplication(curve),
    timing: 'constant',
    predictCycles() {
      const cycles = totalOf(scalarMultiplicationShares(system));
      return fixedCycles(cycles, cycles + 6 * bytes);
    },
    async drive(pins, { k, point }) {
      pins.phase(LOAD);
      writeBytes(pins, ADDRESS.scalar, k[0], bytes);
      writeBytes(pins, ADDRESS.x, point.x, bytes);
      writeBytes(pins, ADDRESS.y, point.y, bytes);
      writeBytes(pins, ADDRESS.curveB, curve.b, bytes);
      pins.phase(SETUP);
      const start = pins.cycle;
      pins.step({ start_i: 1 });
      await pins.waitFor('done_o', phaseProbe(system));
      const cycles = pins.cycle - start;
      pins.phase(READ);
      const [x, y] = [readValue(pins, ADDRESS.x, bytes), readValue(pins, ADDRESS.y, bytes)];
      return { cycles, results: [{ point: pins.read('infinity_o') ? null : { x, y } }] };
    },
  };
}

export function operationsOf(system: System): Operation[] {
  return [
    ...(['mul', 'add', 'sqr'] as const).map((id) => onCoprocessor(system, id)),
    onHost(system),
  ];
}

export function protocolOf(system: System): string[] {
  const command = (id: keyof typeof FIELD_PHASES): string =>
    commandBytes(system, id)
      .map((byte) => byte.toString(16).padStart(2, '0'))
      .join(' ');
  return [
    `A value is ${counted(system.bytes, 'byte')}, lowest first. Raise write_i for one cycle with each byte on data_i, or read_i for one cycle after taking each from data_o.`,
    `For a field operation, write a to address 0 and b to address 1, then a command to address 2: ${command('mul')} multiplies, ${command('add')} adds, ${command('sqr')} squares a (hex).`,
    'Wait for done_o and read the result from address 0. It stays there as the next operand a.',
    'For k·P, write k, x, y and the curve constant b to addresses 4, 5, 6 and 7, and raise start_i for one cycle.',
    'Wait for done_o. Read x from address 5 and y from address 6; infinity_o marks the point at infinity.',
  ];
}
