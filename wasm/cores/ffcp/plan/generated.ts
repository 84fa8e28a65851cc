/** ffcp_program_pkg and ffcp_rom. */
import {
  comment,
  constantName,
  constants,
  enumeration,
  indexBits,
  writePackage,
  writeRom,
  type RomEntry,
} from '#microcode';
import { AS_IT_IS, OPCODE, SCRATCH, VARIABLES } from './bus';
import type { HostProgram, Instruction } from './program';

const ADDRESS_TYPE = 'logic [ffcp_program_pkg::AddressBits-1:0]';

const placeName = (name: string): string =>
  `Place${name === SCRATCH ? 'Scratch' : constantName(name)}`;

function entryOf(instruction: Instruction): RomEntry {
  const { action, opcode, target, operands = [], constant, times = 1, source } = instruction;
  const place = (name?: string): string =>
    name ? `ffcp_program_pkg::${placeName(name)}` : AS_IT_IS;
  return {
    fields: {
      'instruction_o.action': `ffcp_pkg::${constantName(action)}`,
      'instruction_o.opcode': opcode ? OPCODE[opcode] : 0,
      'instruction_o.destination': place(target),
      'instruction_o.source_a': constant ?? place(operands[0]),
      'instruction_o.source_b': place(operands[1]),
      'instruction_o.repeats': times - 1,
    },
    sources: [source],
  };
}

export function generatedFilesOf({
  setup,
  step,
  instructions,
}: HostProgram): Record<string, string> {
  return {
    ...writePackage('ffcp_program_pkg', "Where kp.ucode's loop and variables lie.", [
      // Fetching runs three words ahead of the last.
      constants('int', { AddressBits: indexBits(instructions.length + 3) }),
      constants('logic [AddressBits-1:0]', {
        StepFirst: setup.length,
        StepLast: setup.length + step.length - 1,
      }),
      [
        ...comment('The places of x, y and b are also their addresses on the pins.'),
        ...enumeration(4, 'place_e', VARIABLES.map(placeName)),
      ],
    ]),
    ...writeRom({
      name: 'ffcp_rom',
      about: "The host's program, compiled from kp.ucode.",
      addressType: ADDRESS_TYPE,
      outputs: { instruction_o: 'ffcp_pkg::instruction_t' },
      entries: instructions.map(entryOf),
    }),
  };
}
