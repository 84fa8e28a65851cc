/** The microprogram's package and ROMs, and the package of the normal basis. */
import type { NormalBasis } from '#math';
import {
  comment,
  constantName,
  constants,
  literal,
  table,
  writePackage,
  writeRom,
} from '#microcode';
import { ADDRESS_BITS, SHIFT_BITS, type Program } from './program';
import { counterBits, wordsOf } from './rom';

/** The variables that the host writes or reads. */
const FIXED_WORDS = {
  ResultX: 'X',
  ResultY: 'Y',
  BaseX: 'x',
  BaseY: 'y',
  CurveA: 'a',
  CurveB: 'b',
};
const PC_TYPE = 'logic [fap_program_pkg::PcBits-1:0]';

export function programFiles(program: Program): Record<string, string> {
  const { pcBits, idleBits } = counterBits(program);
  const routines = [...program.routines.values()];
  const addresses = Object.entries(FIXED_WORDS).map(([word, name]) => [
    `Address${word}`,
    program.variables.indexOf(name),
  ]);
  return {
    ...writePackage('fap_program_pkg', 'The sizes that the listings need.', [
      constants('int', {
        PcBits: pcBits,
        IdleBits: idleBits,
        ShiftBits: SHIFT_BITS,
        AddressBits: ADDRESS_BITS,
        StorageWords: program.storageWords,
      }),
      constants('logic [AddressBits-1:0]', Object.fromEntries(addresses)),
    ]),
    ...writeRom({
      name: 'fap_rom',
      about: 'The microprogram, compiled from the listings.',
      addressType: PC_TYPE,
      outputs: { word_o: 'fap_pkg::word_t' },
      entries: routines.flatMap((routine) => wordsOf(routine, program)),
    }),
    ...writeRom({
      name: 'fap_entries',
      about: 'Where each routine starts in fap_rom.',
      addressType: 'fap_pkg::routine_e',
      outputs: { entry_o: PC_TYPE },
      entries: routines.map(({ name, entry, schedule }) => ({
        address: `fap_pkg::${constantName(name)}`,
        fields: { entry_o: entry },
        sources: [schedule.dataflow.section.source],
      })),
    }),
  };
}

export function basisPackage(basis: NormalBasis): Record<string, string> {
  const { bits, modulus } = basis.field;
  const rows = basis.productRows().map((row) => {
    const columns = Array.from({ length: basis.type }, (_, term) => `32'd${row[term] ?? 2 * bits}`);
    return { value: `{${columns.join(', ')}}` };
  });
  return writePackage('normal_basis_pkg', `The Gaussian normal basis of GF(2^${bits}).`, [
    constants('int', { Bits: bits, Type: basis.type }),
    [
      ...comment(
        "In polynomial basis: the field's polynomial, the generator beta, and the coefficients whose",
        'parity is the top normal coordinate.',
      ),
      ...constants('logic [Bits:0]', { Poly: literal(modulus, bits + 1) }),
      ...constants('logic [Bits-1:0]', {
        Beta: literal(basis.generator, bits),
        TopCoordinateTerms: literal(basis.coordinateTerms(bits - 1), bits),
      }),
    ],
    [
      ...comment(
        'The F-function, last row first: row i lists the bits of y that multiply bit i of x.',
        `${2 * bits} stands for no bit.`,
      ),
      ...table('logic [32*Bits*Type-1:0]', 'Columns', rows),
    ],
  ]);
}
