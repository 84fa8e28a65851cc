import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '#base';
import { sources } from '#testing';
import { assemble, disassemble } from './assembler';

const words = (text: string) => assemble(text).map(({ word }) => word);
const example = (name: string) => words(sources[`cores/rsd/${name}.asm`]);

describe('the assembler', () => {
  test('follows the instruction table', () => {
    expect(example('double-and-add')).toEqual([
      0x100, 0x500, 0x210, 0x305, 0x400, 0x211, 0x301, 0x600,
    ]);
    expect(words('xpa\nXpd\nnop\nCMP 1 0')).toEqual([0x700, 0x800, 0, 0x201]);
  });

  test('keeps the published words, which decode to the same program', () => {
    expect(example('published')).toEqual(words('0100 050F 0290 0365 0402 0291 0351 060F'));
    expect(example('published').map(disassemble)).toEqual(
      example('double-and-add').map(disassemble),
    );
  });

  test('maps each word to its line, past comments, blank lines and lone labels', () => {
    expect(assemble('# one\r\n\r\ntop:\r\n  WPD // two\r\n1: JMP TOP ; three')).toEqual([
      { word: 0x500, line: 4 },
      { word: 0x300, line: 5 },
    ]);
  });

  test('reads back what it disassembles', () => {
    const word = fc.tuple(fc.nat(8), fc.nat(255)).map(([opcode, low]) => (opcode << 8) | low);
    const property = fc.property(fc.array(word, { minLength: 16, maxLength: 16 }), (program) => {
      const listing = program.map(disassemble);
      expect(words(listing.join('\n')).map(disassemble)).toEqual(listing);
    });
    fc.assert(property, { seed: 7 });
  });

  test.each([
    ['INI\nWPX', /Line 2 .*"WPX" is not an instruction/],
    ['INI\n\nJMP nowhere', /Line 3 .*no label "nowhere"/],
    ['INI\nJMP 2', /Line 2 .*no instruction at address 2/],
    ['JMP 16', /Line 1 .*no instruction at "16"/],
    ['JMP end\nend:', /Line 1 .*no instruction/],
    ['JMP', /Line 1 .*one operand/],
    ['CMP bit', /Line 1 .*two operands/],
    ['CMP key, 1', /Line 1 .*not "key"/],
    ['CMP bit, 2', /Line 1 .*0 or 1, not "2"/],
    ['WPD 3', /Line 1 .*takes no operand/],
    ['a: INI\nA: FIN', /Line 2 .*already in use/],
    ['INI\n5: FIN', /Line 2 .*address 1, not "5"/],
    ['0100\n0900', /Line 2 .*unknown opcode/],
    ['; nothing', /Line 1 .*no instruction/],
    ['NOP\n'.repeat(17), /Line 17 .*only 16/],
  ])('refuses %j', (text, message) => {
    expect(() => assemble(text)).toThrow(InputError);
    expect(() => assemble(text)).toThrow(message);
  });
});
