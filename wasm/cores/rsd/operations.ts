/** The drivers: they write the operands and the program, start, and read the answer. */
import { InputError } from '#base';
import {
  fieldOperation,
  LOAD,
  scalarMultiplication,
  type Inputs,
  type Operation,
  type Outcome,
} from '#design';
import { constantName } from '#microcode';
import type { PhaseName, PhaseProbe, Pins, Sources } from '#sim';
import { assemble, PROGRAM_WORDS } from './plan/assembler';
import { examplesIn, isOwnProgram } from './plan/programs';
import type { Shape } from './plan/shape';
import { predictCycles, type RsdOperationId } from './plan/timing';

export const WRITE = {
  x: 'rsd_pkg::WriteX',
  y: 'rsd_pkg::WriteY',
  curveA: 'rsd_pkg::WriteCurveA',
  k: 'rsd_pkg::WriteScalar',
  operation: 'rsd_pkg::WriteOperation',
  program: 'rsd_pkg::WriteProgram',
};
export const READ = { x: 'rsd_pkg::ReadX', y: 'rsd_pkg::ReadY', value: 'rsd_pkg::ReadValue' };

export const OPERATION_IDS: readonly RsdOperationId[] = ['kp', 'add', 'sub', 'mul', 'div'];

type Rtl = Pick<Pins, 'constant'>;

export function operationCode(rtl: Rtl, id: RsdOperationId): number {
  return rtl.constant(`rsd_pkg::Op${constantName(id)}`);
}

export function protocolOf(rtl: Rtl): string[] {
  const at = (name: string): number => rtl.constant(name);
  const codes = OPERATION_IDS.map((id) => `${operationCode(rtl, id)} ${id}`).join(', ');
  return [
    `Write with write_i, address_i and data_i: ${at(WRITE.x)} is x or a, ${at(WRITE.y)} is y or b, ${at(WRITE.curveA)} the curve’s coefficient a, ${at(WRITE.k)} the scalar k.`,
    `Write the operation to address ${at(WRITE.operation)}: ${codes}.`,
    `For kp, write the ${PROGRAM_WORDS} words of the program from address ${at(WRITE.program)} on (rsd_controller.sv has the encoding). All that is written holds for later runs.`,
    'Pulse start_i and wait for done_o. Then infinity_o or division_by_zero_o says that there is nothing to read.',
    `Pulse read_i with address_i at ${at(READ.x)} for x, ${at(READ.y)} for y or ${at(READ.value)} for a field result. When valid_o is high, data_o has it in binary.`,
  ];
}

const FIELD_PHASES = {
  add: { id: 'add', label: 'Addition' },
  sub: { id: 'add', label: 'Subtraction' },
  mul: { id: 'multiply', label: 'Multiplication' },
  div: { id: 'inversion', label: 'Division' },
} satisfies Record<string, PhaseName>;

const CONVERSION: PhaseName = { id: 'read', label: 'Read, converting to binary' };
const START: PhaseName = { id: 'setup', label: 'Start' };
const LEADING_ZEROS: PhaseName = { id: 'setup', label: 'Leading zeros' };

const BIT_INDEX = 'u_controller.bit_index_q';
const KEY_BITS: PhaseProbe = {
  watch: [BIT_INDEX, 'infinity_o'],
  phaseOf: (frame) =>
    frame.number('infinity_o') && !frame.number('u_controller.key_bit')
      ? LEADING_ZEROS
      : { id: 'step', label: `Key bit ${frame.number(BIT_INDEX)}` },
};

function write(pins: Pins, address: string, data: bigint | number, offset = 0): void {
  pins.step({ write_i: 1, address_i: pins.constant(address) + offset, data_i: data });
}

/** Returns the cycles from start to done. */
async function execute(pins: Pins, id: RsdOperationId, first: PhaseName): Promise<number> {
  write(pins, WRITE.operation, operationCode(pins, id));
  pins.phase(first);
  const start = pins.cycle;
  pins.step({ start_i: 1 });
  await pins.waitFor('done_o', id === 'kp' ? KEY_BITS : undefined);
  return pins.cycle - start;
}

async function read(pins: Pins, address: string): Promise<bigint> {
  pins.phase(CONVERSION);
  pins.step({ read_i: 1, address_i: pins.constant(address) });
  await pins.waitFor('valid_o');
  return pins.read('data_o');
}

async function driveKp({ curve }: Shape, pins: Pins, inputs: Inputs): Promise<Outcome> {
  const instructions = assemble(inputs.program);
  pins.phase(LOAD);
  for (let address = 0; address < PROGRAM_WORDS; address++) {
    write(pins, WRITE.program, instructions[address]?.word ?? 0, address);
  }
  write(pins, WRITE.x, inputs.point.x);
  write(pins, WRITE.y, inputs.point.y);
  write(pins, WRITE.curveA, curve.a);
  write(pins, WRITE.k, inputs.k[0]);
  const cycles = await execute(pins, 'kp', START);
  if (pins.read('infinity_o')) return { cycles, results: [{ point: null }] };
  const point = { x: await read(pins, READ.x), y: await read(pins, READ.y) };
  return { cycles, results: [{ point }] };
}

function kpOperation(shape: Shape, sources: Sources): Operation {
  const meaning = scalarMultiplication(shape.curve);
  const examples = examplesIn(sources);
  return {
    ...meaning,
    inputs: [...meaning.inputs, { kind: 'program', examples, check: assemble }],
    timing: 'data-dependent',
    predictCycles: () => predictCycles(shape, 'kp'),
    runsOwnProgram: ({ program }) => isOwnProgram(program, sources),
    drive: (pins, inputs) => driveKp(shape, pins, inputs),
  };
}

function arithmeticOperation(shape: Shape, id: keyof typeof FIELD_PHASES): Operation {
  return {
    ...fieldOperation(shape.curve.field, id),
    timing: 'data-dependent',
    predictCycles: () => predictCycles(shape, id),
    async drive(pins, { a, b }) {
      pins.phase(LOAD);
      write(pins, WRITE.x, a);
      write(pins, WRITE.y, b);
      const cycles = await execute(pins, id, FIELD_PHASES[id]);
      if (pins.read('division_by_zero_o')) {
        throw new InputError(
          'The divider found that b is 0, and division by zero has no result.',
          'b',
        );
      }
      return { cycles, results: [{ value: await read(pins, READ.value) }] };
    },
  };
}

export function operationsOf(shape: Shape, sources: Sources): Operation[] {
  return OPERATION_IDS.map((id) =>
    id === 'kp' ? kpOperation(shape, sources) : arithmeticOperation(shape, id),
  );
}
