import type { Block, Diagram, Wire } from '#design';
import { INPUT_BLOCK, keyBlock, PC_SIGNAL, RESULT_BLOCK } from '#lib';
import { formatName } from '#microcode';
import type { Frame } from '#sim';
import { STATE_SIGNAL } from '../operations';
import type { Program } from '../plan/assembler';
import { BANKS, registerTerms, sumsOf, type Row, type Term } from '../plan/row';
import { positionOf, registerSignal, scalarBitOf } from './position';

export function cascadeLabel({ cascade }: Program): string {
  return cascade.squaringsPerLink === 2 ? 'Quad block' : 'Squarer block';
}

/** The powers that the read ports' own squarers and quads form, as rich text. */
export function portPowers(row: Row): string[] {
  const raised = registerTerms(sumsOf(row).flat()).filter(({ shift }) => shift > 0);
  return [
    ...new Set(raised.map(({ register, shift }) => `${formatName(register.name)}^{${2 ** shift}}`)),
  ];
}

export function diagramOf(program: Program): Diagram {
  const rowOf = (frame: Frame): Row | undefined => positionOf(program, frame)?.row;
  const whenever =
    (test: (row: Row) => unknown) =>
    (frame: Frame): boolean => {
      const row = rowOf(frame);
      return row !== undefined && Boolean(test(row));
    };
  const caption =
    (text: (row: Row) => string | undefined) =>
    (frame: Frame): string => {
      const row = rowOf(frame);
      return (row && text(row)) || 'idle';
    };
  const resultTerms = (row: Row): Term[] => row.results.flatMap(({ terms }) => terms);
  const logic = (id: string, label: string, kind: Block['kind'], signals: string[]): Block => ({
    ...{ id, label, kind, shape: 'logic' },
    signals: signals.map((signal) => `u_alu.${signal}`),
  });
  const banks = BANKS.map((name, bank): Block => ({
    ...{ id: `bank${bank}`, label: `Bank ${name}`, kind: 'storage', shape: 'register' },
    signals: Array.from({ length: program.bankWords[bank] }, (_, word) =>
      registerSignal({ bank, word }),
    ),
  }));

  const blocks: Block[] = [
    INPUT_BLOCK,
    keyBlock(scalarBitOf),
    {
      ...{ id: 'sequencer', label: 'Sequencer', kind: 'control', shape: 'register' },
      signals: [STATE_SIGNAL, PC_SIGNAL],
      caption: (frame) => positionOf(program, frame)?.section.replace(/_.*/, '') ?? 'idle',
    },
    ...banks,
    {
      ...logic('ports', 'Ports, squarers', 'squarer', ['ports_i', 'terms']),
      caption: caption((row) => portPowers(row).join(' ') || 'not squared'),
    },
    {
      ...logic('multiplier', 'Multiplier', 'multiplier', ['product', 'a', 'b']),
      caption: caption((row) => row.product?.label),
    },
    {
      ...logic('cascade', cascadeLabel(program), 'squarer', ['power', 'base', 'count_i']),
      caption: caption(({ power }) => power && `${power.links} of ${program.cascade.length} links`),
    },
    {
      ...logic('sums', 'Result adders', 'adder', ['result0_o', 'result1_o']),
      caption: caption(
        (row) => `to ${row.results.map(({ target }) => formatName(target.name)).join(', ')}`,
      ),
    },
    RESULT_BLOCK,
  ];
  const bankWires = (bank: number): Wire[] => [
    {
      from: `bank${bank}`,
      to: 'ports',
      active: whenever((row) =>
        registerTerms(sumsOf(row).flat()).some(({ register }) => register.bank === bank),
      ),
    },
    {
      from: 'sums',
      to: `bank${bank}`,
      feedback: true,
      active: whenever((row) => row.results.some(({ target }) => target.bank === bank)),
    },
  ];
  const coordinateWires = (bank: number): Wire[] => [
    {
      from: 'bus',
      to: `bank${bank}`,
      active: (frame) => ((frame.number('loads') >> bank) & 1) === 1,
    },
    { from: `bank${bank}`, to: 'result', active: (frame) => frame.number('done_o') === 1 },
  ];
  const wires: Wire[] = [
    { from: 'bus', to: 'key', active: (frame) => frame.number('u_key.write_i') === 1 },
    { from: 'key', to: 'sequencer', active: (frame) => frame.number('advance') === 1 },
    { from: 'sequencer', to: 'ports', active: whenever(() => true) },
    ...[0, 1].flatMap(coordinateWires),
    ...[0, 1, 2].flatMap(bankWires),
    { from: 'ports', to: 'multiplier', active: whenever((row) => row.product) },
    { from: 'ports', to: 'cascade', active: whenever((row) => row.power) },
    {
      from: 'ports',
      to: 'sums',
      active: whenever((row) => registerTerms(resultTerms(row)).length),
    },
    { from: 'multiplier', to: 'sums', active: whenever((row) => row.product) },
    { from: 'cascade', to: 'sums', active: whenever((row) => row.power) },
  ];
  return { blocks, wires };
}
