/** How to drive the pins. */
import {
  fieldOperation,
  fixedCycles,
  LOAD,
  READ,
  scalarMultiplication,
  type Operation,
} from '#design';
import { counted, readBytes, writeBytes } from '#lib';
import { constantsOf, replacementStep, type Constants } from '#microcode';
import type { Frame, PhaseName, PhaseProbe, Pins } from '#sim';
import { ADDRESS, AS_IT_IS, OPCODE } from './plan/bus';
import { CONSTANT_ROOM } from './plan/program';
import { productShares, scalarMultiplicationShares, totalOf, type System } from './plan/system';

const FIELD_PHASES = {
  mul: { id: 'multiply', label: 'Multiply' },
  add: { id: 'add', label: 'Add' },
  sqr: { id: 'square', label: 'Square' },
} as const;

type Rtl = Pick<Pins, 'constant'>;

function writeValue(pins: Pins, address: string, value: bigint, bytes: number): void {
  writeBytes(pins, pins.constant(address), value, bytes);
}

function readValue(pins: Pins, address: string, bytes: number): bigint {
  pins.set({ address_i: pins.constant(address) });
  return readBytes(pins, bytes);
}

function commandBytes({ extended }: System, rtl: Rtl, id: keyof typeof FIELD_PHASES): number[] {
  const [opcode, asItIs] = [rtl.constant(OPCODE[id]) << 4, rtl.constant(AS_IT_IS)];
  return extended ? [opcode | asItIs, (asItIs << 4) | asItIs] : [opcode];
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
      writeValue(pins, ADDRESS.a, a, bytes);
      if (id !== 'sqr') writeValue(pins, ADDRESS.b, b, bytes);
      pins.phase(FIELD_PHASES[id]);
      const start = pins.cycle;
      for (const byte of commandBytes(system, pins, id))
        writeValue(pins, ADDRESS.command, BigInt(byte), 1);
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

export function loadedConstants({ program, curve }: System): Constants {
  return constantsOf([program().listing], CONSTANT_ROOM, curve);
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
      writeValue(pins, ADDRESS.scalar, k[0], bytes);
      writeValue(pins, ADDRESS.x, point.x, bytes);
      writeValue(pins, ADDRESS.y, point.y, bytes);
      writeValue(pins, ADDRESS.curveB, loadedConstants(system).b?.value ?? curve.b, bytes);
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

export function protocolOf(system: System, rtl: Rtl): string[] {
  const at = (name: keyof typeof ADDRESS): number => rtl.constant(ADDRESS[name]);
  const command = (id: keyof typeof FIELD_PHASES): string =>
    commandBytes(system, rtl, id)
      .map((byte) => byte.toString(16).padStart(2, '0'))
      .join(' ');
  return [
    `A value is ${counted(system.bytes, 'byte')}, lowest first. Raise write_i for one cycle with each byte on data_i, or read_i for one cycle after taking each from data_o.`,
    `For a field operation, write a to address ${at('a')} and b to address ${at('b')}, then a command to address ${at('command')}: ${command('mul')} multiplies, ${command('add')} adds, ${command('sqr')} squares a (hex).`,
    `Wait for done_o and read the result from address ${at('a')}. It stays there as the next operand a.`,
    `For k·P, write k, x, y and the curve constant b to addresses ${at('scalar')}, ${at('x')}, ${at('y')} and ${at('curveB')}, and raise start_i for one cycle.`,
    ...replacementStep(loadedConstants(system)),
    `Wait for done_o. Read x from address ${at('x')} and y from address ${at('y')}; infinity_o marks the point at infinity.`,
  ];
}
