/** The text of quad_program_pkg.sv. */
import { indexBits, literal, packFields, romFunction } from '../../microcode';
import { neededTerms, PORT_TERMS, SECTIONS, TERMS, type Program } from './assembler';

const camelCase = (name: string): string =>
  name.replace(/(?:^|_)(\w)/g, (_, letter: string) => letter.toUpperCase());

function vector(name: string, values: readonly number[], width: number): string {
  const bits = packFields(values.toReversed().map((value) => [value, width]));
  const total = values.length * width;
  return `  localparam logic [${total - 1}:0] ${name} = ${literal(bits, total)};`;
}

export function programPackage(program: Program): string {
  const { cascade, words, wordBits, repeatBits, countBits, wired, bankWords } = program;
  const addressBits = indexBits(words.length);
  const integers = {
    Cascade: cascade.length,
    SquaringsPerLink: cascade.squaringsPerLink,
    CountBits: countBits,
    AddressBits: addressBits,
    RepeatBits: repeatBits,
  };
  const entries = SECTIONS.map((name) => {
    const address = words.findIndex(({ section }) => section === name);
    return `  localparam logic [AddressBits-1:0] ${camelCase(name)}Entry = ${addressBits}'d${address};`;
  });
  return [
    '// Generated from rtl/cores/quad/quad.ucode. Edit that, not this.',
    'package quad_program_pkg;',
    '',
    ...Object.entries(integers).map(([name, value]) => `  localparam int ${name} = ${value};`),
    ...entries,
    '',
    "  // Each bank's size, each sum's terms, and the terms of the read ports that any sum needs.",
    vector('BankWords', bankWords, 4),
    vector('Wired', wired, TERMS),
    vector('Needed', [neededTerms(program)], PORT_TERMS),
    '',
    romFunction('word', words, wordBits),
    '',
    'endpackage',
    '',
  ].join('\n');
}
