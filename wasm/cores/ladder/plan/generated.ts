/** ladder_program_pkg and ladder_rom. */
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
} from '#microcode';
import type { ControlStore } from './control-store';
import { sourceName, waysOf } from './layout';
import { OPERANDS } from './listings';
import { registerName } from './wiring';

const CONSTANT_SOURCES = ['Zero', 'One', 'None'];

function sizesOf(
  { program, layout, words }: ControlStore,
  fieldBits: number,
): Record<string, number> {
  const { blinding } = program;
  const stored = program.operands.length + program.registers;
  return {
    FieldBits: fieldBits,
    KeyBits: blinding?.keyBits ?? fieldBits,
    FactorBits: blinding?.factorBits ?? 0,
    BlindingWord: blinding?.word ?? 0,
    OperandBits: blinding ? 3 : indexBits(1 + program.operands.length),
    Constants: program.operands.length - OPERANDS.length,
    Registers: program.registers,
    Squarers: program.squarers,
    Multipliers: program.units.multipliers,
    Adders: program.adders,
    Cascade: program.units.cascade,
    CascadeStride: program.units.stride,
    Flags: program.flags.length,
    Stored: stored,
    Results: layout.sources.size - stored,
    SourceBits: indexBits(layout.sources.size + CONSTANT_SOURCES.length),
    MaxWays: layout.maxWays,
    SelectBits: layout.selectBits,
    CountBits: indexBits(program.units.cascade + 1),
    // The counter passes the last word.
    AddressBits: indexBits(words.length + 1),
    RepeatBits: indexBits(Math.max(...words.map(({ cycles }) => cycles))),
  };
}

function wireTables({ program, layout }: ControlStore): string[][] {
  return layout.groups.toReversed().map(({ field, isArray, muxes }) => {
    const rows = muxes.map((mux, index) => {
      const ways = waysOf(program, mux).map((source) => sourceName(layout, source));
      const padded = Array.from({ length: layout.maxWays }, (_, way) => ways[way] ?? 'None');
      const remark = layout.sources.get(mux) ?? (isArray ? `${field}[${index}]` : undefined);
      return { value: `{${padded.reverse().join(', ')}}`, remark };
    });
    return table(`logic [${muxes.length}*RowBits-1:0]`, `${constantName(field)}Wires`, rows);
  });
}

function wordTypes({ layout }: ControlStore): string[][] {
  const selects = layout.groups.map(({ field, isArray, muxes }) => [
    field,
    `logic ${isArray ? `[${muxes.length - 1}:0]` : ''}[SelectBits-1:0]`,
  ]);
  return [
    enumeration('SelectBits', 'condition_e', [
      'Never',
      ...layout.conditions.map(([, name]) => name),
    ]),
    [
      ...comment('A field for each multiplexer.'),
      ...struct('selects_t', Object.fromEntries(selects)),
    ],
    [
      ...comment(
        'A multiplexer takes its way from if_set while its condition holds, else from if_clear.',
      ),
      ...struct('datapath_t', {
        tests: 'logic [Flags-1:0]',
        multiplies: 'logic [Multipliers-1:0]',
        writes: 'logic [Registers-1:0]',
        condition: 'selects_t',
        if_set: 'selects_t',
        if_clear: 'selects_t',
      }),
    ],
  ];
}

export function generatedFilesOf(store: ControlStore, fieldBits: number): Record<string, string> {
  const { program, layout, words, addressOf } = store;
  const [ResultX, ResultY] = program.resultRegisters.map((register) =>
    sourceName(layout, registerName(register)),
  );
  return {
    ...writePackage('ladder_program_pkg', 'The datapath that the listings need.', [
      constants('int', { ...sizesOf(store, fieldBits), RowBits: 'MaxWays * SourceBits' }),
      constants('logic [AddressBits-1:0]', {
        StartEntry: addressOf('start'),
        SetupEntry: addressOf(program.blinding ? 'blinding' : 'setup'),
        InvertEntry: addressOf('invert'),
        SwapEntry: program.swap ? addressOf('swap') : 0,
      }),
      [
        ...comment('What a multiplexer can be wired to, in the order of the datapath.'),
        ...enumeration('SourceBits', 'source_e', [...layout.sources.values(), ...CONSTANT_SOURCES]),
        ...constants('logic [SourceBits-1:0]', { ResultX, ResultY }),
      ],
      comment('The wires: a row for each multiplexer, with its way 0 on the right.'),
      ...wireTables(store),
      ...wordTypes(store),
    ]),
    ...writeRom({
      name: 'ladder_rom',
      about: 'The control words, compiled from the listings.',
      addressType: 'logic [ladder_program_pkg::AddressBits-1:0]',
      outputs: { word_o: 'ladder_pkg::word_t', datapath_o: 'ladder_program_pkg::datapath_t' },
      entries: words,
    }),
  };
}
