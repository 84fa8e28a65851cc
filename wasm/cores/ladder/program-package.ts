/** The text of ladder_program_pkg.sv. */
import { literal, packFields, romFunction } from '../../microcode';
import type { ControlStore } from './control-store';
import { waysOf } from './layout';
import { OPERANDS } from './listings';

/** From ladder_pkg.sv. */
const SOURCE_BITS = 8;
const CONSTANT_SOURCES: Record<string, number> = { zero: 0xfe, one: 0xff };

/** The RTL counts working registers from 0, after the operands. */
function rtlName(name: string): string {
  return name.replace(/^register(\d+)/, (_, register) => {
    return OPERANDS[Number(register)] ?? `R${Number(register) - OPERANDS.length}`;
  });
}

function wiringParameters({ program, layout }: ControlStore): string[] {
  const { muxes, sources, maxWays } = layout;
  const pack = (values: number[], count: number): string =>
    literal(
      packFields(values.toReversed().map((value) => [value, SOURCE_BITS])),
      count * SOURCE_BITS,
    );
  const rows = muxes.toReversed().map((mux, row) => {
    const ways = waysOf(program, mux);
    const ids = ways.map((source) => CONSTANT_SOURCES[source] ?? sources.indexOf(source));
    const comma = row < muxes.length - 1 ? ',' : ' ';
    return `    ${pack(ids, maxWays)}${comma}  // ${rtlName(mux)} <- ${ways.map(rtlName).join(', ')}`;
  });
  const counts = muxes.map((mux) => waysOf(program, mux).length);
  return [
    `  localparam logic [Muxes*${SOURCE_BITS}-1:0] Ways = ${pack(counts, muxes.length)};`,
    `  localparam logic [Muxes*MaxWays*${SOURCE_BITS}-1:0] Wiring = {`,
    ...rows,
    '  };',
  ];
}

export function programPackage(store: ControlStore, fieldBits: number): string {
  const { program, layout, words, wordBits, addressBits, repeatBits, addressOf } = store;
  const integers = {
    FieldBits: fieldBits,
    Registers: program.registers,
    Squarers: program.squarers,
    Multipliers: program.units.multipliers,
    Adders: program.adders,
    Cascade: program.units.cascade,
    Flags: program.flags.length,
    Stored: layout.stored,
    Results: layout.sources.length - layout.stored,
    ResultX: program.resultRegisters[0],
    ResultY: program.resultRegisters[1],
    Muxes: layout.muxes.length,
    UnitMuxes: layout.unitMuxes,
    MaxWays: layout.maxWays,
    SelectBits: layout.selectBits,
    CountBits: layout.countBits,
    AddressBits: addressBits,
    RepeatBits: repeatBits,
  };
  const addresses = {
    SetupEntry: addressOf('setup'),
    InvertEntry: addressOf('invert'),
    SwapEntry: program.swap ? addressOf('swap') : 0,
  };
  return [
    '// Generated from the listings in rtl/cores/ladder. Edit those, not this.',
    'package ladder_program_pkg;',
    '',
    ...Object.entries(integers).map(([name, value]) => `  localparam int ${name} = ${value};`),
    ...Object.entries(addresses).map(
      ([name, value]) => `  localparam logic [AddressBits-1:0] ${name} = ${addressBits}'d${value};`,
    ),
    '',
    '  // How many sources each multiplexer has, and which. Multiplexer 0 and way 0 come last.',
    ...wiringParameters(store),
    '',
    romFunction('word', words, wordBits, addressBits),
    '',
    'endpackage',
    '',
  ].join('\n');
}
