/** quad_program_pkg and quad_rom. */
import {
  comment,
  constantName,
  constants,
  enumeration,
  indexBits,
  struct,
  table,
  writePackage,
  writeRom,
  type RomEntry,
} from '#microcode';
import {
  neededTerms,
  PORT_TERMS,
  SECTIONS,
  SUMS,
  TERMS,
  type ControlWord,
  type Program,
} from './assembler';
import { BANKS } from './row';

function termNames(mask: number, scope = ''): string {
  const names = TERMS.filter((_, term) => (mask >> term) & 1);
  return names.map((name) => scope + name).join(' | ') || "'0";
}

function entryOf({ fields, sources }: ControlWord): RomEntry {
  const named = Object.entries(fields).map(([field, value]) => [
    field,
    value && !field.startsWith('word_o') ? termNames(value, 'quad_program_pkg::') : value,
  ]);
  return { fields: Object.fromEntries(named), sources };
}

export function generatedFilesOf(program: Program): Record<string, string> {
  const { cascade, words, wired, bankWords } = program;
  const entries = SECTIONS.map((name) => [
    `${constantName(name)}Entry`,
    words.findIndex(({ section }) => section === name),
  ]);
  const wires = SUMS.map((sum, index) => [`Wired${constantName(sum)}`, termNames(wired[index])]);
  const bankRows = bankWords.map((count, bank) => ({ value: `32'd${count}`, remark: BANKS[bank] }));
  return {
    ...writePackage('quad_program_pkg', 'The datapath that quad.ucode needs.', [
      constants('int', {
        Banks: BANKS.length,
        PortTerms: PORT_TERMS.length,
        Terms: TERMS.length,
        Cascade: cascade.length,
        SquaringsPerLink: cascade.squaringsPerLink,
        CountBits: indexBits(cascade.length + 1),
        AddressBits: indexBits(words.length),
        RepeatBits: indexBits(Math.max(...words.map(({ cycles }) => cycles))),
      }),
      constants('logic [AddressBits-1:0]', Object.fromEntries(entries)),
      table('logic [32*Banks-1:0]', 'BankWords', bankRows),
      [
        ...comment(
          'What a sum can hold, a bit for each. B1Squared is the square of port 1 of bank B.',
        ),
        ...enumeration(
          'Terms',
          'term_e',
          TERMS.map((name, term) => `${name} = 1 << ${term}`),
        ),
      ],
      [
        ...comment(
          'The terms that each sum ever holds, and those of the read ports that any needs.',
        ),
        ...constants('logic [Terms-1:0]', {
          ...Object.fromEntries(wires),
          Needed: termNames(neededTerms(program)),
        }),
      ],
      [
        ...comment("The multiplier's two operands, the cascade's operand, and the two results."),
        ...struct(
          'sums_t',
          Object.fromEntries(SUMS.toReversed().map((sum) => [sum, 'logic [Terms-1:0]'])),
        ),
      ],
    ]),
    ...writeRom({
      name: 'quad_rom',
      about: 'The control words, compiled from quad.ucode.',
      addressType: 'logic [quad_program_pkg::AddressBits-1:0]',
      outputs: {
        word_o: 'quad_pkg::word_t',
        terms_o: 'quad_program_pkg::sums_t',
        times_a_o: 'quad_program_pkg::sums_t',
      },
      entries: words.map(entryOf),
    }),
  };
}
