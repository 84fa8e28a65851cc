/** prime_program_pkg and the four ROMs. */
import { CURVE25519, mask } from '#math';
import {
  constantName,
  constants,
  indexBits,
  literal,
  writePackage,
  writeRom,
  type RomEntry,
} from '#microcode';
import { modulusOf, negatedInverse } from './constants';
import { productCycles } from './machine';
import type { Program } from './program';
import { OPERATION_IDS } from './routes';
import { radixOf, type Shape } from './shape';
import { stepsOf } from './steps';

const PACKAGE = 'prime_program_pkg';
const bitsOf = (name: string): string => `logic [${PACKAGE}::${name}-1:0]`;

function wordsOf({ segments, width }: Shape, value: bigint): string[] {
  return Array.from({ length: segments }, (_, word) =>
    literal((value >> BigInt(word * width)) & mask(width), width),
  );
}

function stepEntries({ segments, stages }: Shape): RomEntry[] {
  return stepsOf(segments, stages).map((step, index, all) => ({
    fields: {
      ...(step && {
        'step_o.pass': `prime_pkg::${step.pass}`,
        'step_o.multiplies': Boolean(step.factors),
        'step_o.i': step.factors?.[0] ?? 0,
        'step_o.j': step.factors?.[1] ?? 0,
        'step_o.column': step.column,
        'step_o.opens_column': step.opens,
        'step_o.opens_pass': step.column === 0,
        'step_o.closes_column': step.closes,
      }),
      'step_o.sends': index === all.length - segments,
    },
    sources: [],
  }));
}

function moduliEntries(shape: Shape): RomEntry[] {
  return (shape.curve === CURVE25519 ? ['P'] : ['P', 'N']).flatMap((name) => {
    const modulus = modulusOf(shape, name === 'N');
    const inverses = wordsOf(shape, negatedInverse(modulus, radixOf(shape)));
    return wordsOf(shape, modulus).map((word, index) => ({
      address: `{prime_pkg::Modulo${name}, 3'd${index}}`,
      fields: { modulus_o: word, inverse_o: inverses[index] },
      sources: [],
    }));
  });
}

function constantEntries(shape: Shape, program: Program): RomEntry[] {
  const stride = 2 ** indexBits(shape.segments);
  return program.constants.flatMap(({ name, stored }, index) =>
    wordsOf(shape, stored).map((word, place) => ({
      address: String(index * stride + place),
      fields: { value_o: word },
      remarks: { value_o: `word ${place} of ${name}` },
      sources: [],
    })),
  );
}

export function generatedFilesOf(shape: Shape, program: Program): Record<string, string> {
  const steps = stepEntries(shape);
  const constantBits = indexBits(program.constants.length);
  const entries = OPERATION_IDS.map((op) => [`Entry${constantName(op)}`, program.entries[op] ?? 0]);
  const word = `logic [${shape.width - 1}:0]`;
  return {
    ...writePackage(PACKAGE, 'The sizes that follow from the curve and the listings.', [
      constants('int', {
        Clamps: Number(shape.curve === CURVE25519),
        Steps: steps.length,
        StepBits: indexBits(steps.length),
        ProductCycles: productCycles(shape),
        RegisterBits: indexBits(program.registers),
        ConstantBits: constantBits,
        // The counter passes the last instruction.
        AddressBits: indexBits(program.instructions.length + 1),
      }),
      constants('logic [AddressBits-1:0]', Object.fromEntries(entries)),
    ]),
    ...writeRom({
      name: 'prime_rom',
      about: 'The instructions, compiled from the listings.',
      addressType: bitsOf('AddressBits'),
      outputs: { instruction_o: 'prime_pkg::instruction_t' },
      entries: program.instructions,
    }),
    ...writeRom({
      name: 'prime_steps',
      about:
        'The cycles of one product. An empty one waits for a word that is still in the pipeline.',
      addressType: bitsOf('StepBits'),
      outputs: { step_o: 'prime_pkg::step_t' },
      entries: steps,
    }),
    ...writeRom({
      name: 'prime_moduli',
      about: 'The words of each modulus m, and those of -1/m modulo R.',
      addressType: 'logic [3:0]',
      outputs: { modulus_o: word, inverse_o: word },
      entries: moduliEntries(shape),
    }),
    ...writeRom({
      name: 'prime_constants',
      about:
        "The listings' constants, by number and word. All but p and n are in Montgomery's form.",
      addressType: `logic [${constantBits + indexBits(shape.segments) - 1}:0]`,
      outputs: { value_o: word },
      entries: constantEntries(shape, program),
    }),
  };
}
