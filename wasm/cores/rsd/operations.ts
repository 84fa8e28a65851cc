/** The drivers: they write the operands and the program, start, and read the answer. */
import { InputError } from '../../base/input-error';
import type { PhaseName, PhaseProbe, Pins, Sources } from '../../sim/types';
import {
  fieldOperation,
  LOAD,
  scalarMultiplication,
  type Inputs,
  type Operation,
  type Outcome,
} from '../../design/operation';
import { assemble, PROGRAM_WORDS } from './assembler';
import { examplesIn, isOwnProgram } from './programs';
import type { Shape } from './shape';
import { predictCycles, type RsdOperationId } from './timing';

export const WRITE = { x: 0, y: 1, curveA: 2, k: 3, operation: 4, program: 16 } as const;
const READ = { x: 0, y: 1, value: 2 } as const;

/** In the order of `rsd_pkg::operation_e`. */
export const OPERATION_CODES: readonly RsdOperationId[] = ['kp', 'add', 'sub', 'mul', 'div'];

export const PROTOCOL = [
  'Write with write_i, address_i and data_i: 0 is x or a, 1 is y or b, 2 the curve’s coefficient a, 3 the scalar k.',
  'Write the operation to address 4: 0 kP, 1 addition, 2 subtraction, 3 multiplication, 4 division.',
  'For kP, write the 16 words of the program to addresses 16 to 31 (rsd_controller.sv has the encoding). All that is written holds for later runs.',
  'Pulse start_i and wait for done_o. Then infinity_o or division_by_zero_o says that there is nothing to read.',
  'Pulse read_i with address_i at 0 for x, 1 for y or 2 for a field result. When valid_o is high, data_o has it in binary.',
];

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

function write(pins: Pins, address: number, data: bigint | number): void {
  pins.step({ write_i: 1, address_i: address, data_i: data });
}

/** Returns the cycles from start to done. */
async function execute(pins: Pins, id: RsdOperationId, first: PhaseName): Promise<number> {
  write(pins, WRITE.operation, OPERATION_CODES.indexOf(id));
  pins.phase(first);
  const start = pins.cycle;
  pins.step({ start_i: 1 });
  await pins.waitFor('done_o', id === 'kp' ? KEY_BITS : undefined);
  return pins.cycle - start;
}

async function read(pins: Pins, address: number): Promise<bigint> {
  pins.phase(CONVERSION);
  pins.step({ read_i: 1, address_i: address });
  await pins.waitFor('valid_o');
  return pins.read('data_o');
}

async function driveKp({ curve }: Shape, pins: Pins, inputs: Inputs): Promise<Outcome> {
  const instructions = assemble(inputs.program);
  pins.phase(LOAD);
  for (let address = 0; address < PROGRAM_WORDS; address++) {
    write(pins, WRITE.program + address, instructions[address]?.word ?? 0);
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
  return OPERATION_CODES.map((id) =>
    id === 'kp' ? kpOperation(shape, sources) : arithmeticOperation(shape, id),
  );
}
