import type { Block, Diagram, Instruments, ValueFormat, Wire } from '#design';
import {
  childWidths,
  counted,
  hasGeneralLeaves,
  hexByte,
  leafCount,
  treeDepth,
  type Work,
} from '#lib';
import type { Frame } from '#sim';
import type { CkmUnit } from '../plan/unit';
import { activeStage, exposesNodes, karatsubaTree } from './tree';

const ROOT = 'u_multiplier.u_tree.gen_split';

const writes = (address: number) => (frame: Frame) =>
  frame.number('write_i') === 1 && frame.number('address_i') === address;
const multiplies = (frame: Frame): boolean => activeStage(frame) !== null;
const reads = (frame: Frame): boolean => frame.number('read_i') === 1;

/** The three children of the root where their signals exist, or else the multiplier as a whole. */
function multiplierBlocks({ multiplier }: CkmUnit): Block[] {
  const { shape } = multiplier;
  const widths = exposesNodes(multiplier) ? childWidths(shape, shape.width) : [];
  const look = { kind: 'multiplier', shape: 'logic' } as const;
  if (widths.length === 0) {
    const label = `${shape.width}-bit multiplier`;
    return [{ id: 'ckm', label, ...look, signals: ['u_multiplier.product_o'] }];
  }
  return ['Low', 'Middle', 'High'].map((name, index) => {
    const id = name.toLowerCase();
    const signals = ['product_o', 'a_i', 'b_i'].map((port) => `${ROOT}.u_${id}.${port}`);
    return { id, label: `${name}, ${counted(widths[index], 'bit')}`, ...look, signals };
  });
}

function datapath(unit: CkmUnit): Diagram {
  const products = multiplierBlocks(unit);
  const split = products.length > 1;
  const combine: Block = {
    id: 'combine',
    label: 'Shift and add',
    kind: 'adder',
    shape: 'logic',
    signals: ['u_multiplier.product_o'],
  };
  const register = (id: string, label: string): Block => {
    return { id, label, kind: 'storage', shape: 'register', signals: [`${id}_q`] };
  };
  const intoProducts = products.flatMap(({ id }): Wire[] => [
    { from: 'a', to: id, active: multiplies },
    { from: 'b', to: id, active: multiplies },
    ...(split ? [{ from: id, to: 'combine', active: multiplies }] : []),
  ]);
  return {
    blocks: [
      { id: 'in', label: 'Byte in', kind: 'bus', shape: 'port', signals: ['data_i', 'write_i'] },
      register('a', 'Operand A'),
      register('b', 'Operand B'),
      ...products,
      ...(split ? [combine] : []),
      register('product', 'Product'),
      { id: 'out', label: 'Byte out', kind: 'bus', shape: 'port', signals: ['data_o', 'read_i'] },
    ],
    wires: [
      { from: 'in', to: 'a', active: writes(0) },
      { from: 'in', to: 'b', active: writes(1) },
      ...intoProducts,
      {
        from: split ? 'combine' : 'ckm',
        to: 'product',
        active: (frame) => activeStage(frame) === unit.multiplier.stages - 1,
      },
      { from: 'product', to: 'out', active: reads },
    ],
  };
}

const WORK: Record<Work, string> = {
  halves: 'adds the halves of operands for the middle products',
  rows: 'multiplies in the leaves',
  sums: 'adds up the rows of each leaf',
  combine: 'combines low, middle and high products',
};

function describeProduct({ multiplier: { shape, gates } }: CkmUnit): string {
  const andGates = counted(gates.and, 'AND gate');
  const depth = treeDepth(shape);
  if (depth === 0) {
    const method = hasGeneralLeaves(shape.method) ? 'general Karatsuba' : 'schoolbook';
    return `one ${method} multiplier of ${andGates} forms A·B`;
  }
  return (
    `${counted(depth, 'level')} of Karatsuba splitting ${depth === 1 ? 'turns' : 'turn'} A·B into ` +
    `${counted(leafCount(shape), 'small product')}, ${andGates} in all`
  );
}

function narrate(unit: CkmUnit, frame: Frame): string {
  const { stages, pipeline } = unit.multiplier;
  const stage = activeStage(frame);
  if (frame.number('write_i')) {
    const operand = frame.number('address_i') ? 'B' : 'A';
    return `The byte ${hexByte(frame, 'data_i')} shifts into operand ${operand} from the top, so the lowest byte comes first.`;
  }
  if (reads(frame)) {
    return `The byte ${hexByte(frame, 'data_o')} is on the bus, and the product register shifts down to the next.`;
  }
  if (stage === null) {
    return frame.number('done_o') ? 'The whole product has been read.' : 'The multiplier is idle.';
  }
  if (stages === 1) return `In a single cycle, ${describeProduct(unit)}.`;
  const where = `Stage ${stage + 1} of ${stages}`;
  const work = pipeline.stageWork[stage].map((kind) => WORK[kind]);
  const ending = stage === stages - 1 ? '; the product register takes A·B' : '';
  return work.length === 0
    ? `${where} has no logic left to do, so it only passes values on${ending}.`
    : `${where} ${new Intl.ListFormat('en-GB').format(work)}${ending}.`;
}

const STAGE_FORMAT: ValueFormat = {
  id: 'stage',
  label: 'Pipeline stage',
  appliesTo: (signal, width) => signal === 'in_stage' && width > 1,
  format: (token) => (token === 0n ? 'none' : `stage ${token.toString(2).length}`),
};

export function ckmInstruments(unit: CkmUnit): Instruments {
  const parts = multiplierBlocks(unit).map(({ signals }) => signals[0]);
  return {
    signals: [
      { label: 'Operands', signals: ['a_q', 'b_q'] },
      { label: 'Multiplier', signals: ['in_stage', ...parts, 'product_q'] },
      { label: 'Bus', signals: ['write_i', 'data_i', 'start_i', 'done_o', 'read_i', 'data_o'] },
    ],
    formats: [STAGE_FORMAT],
    datapath: datapath(unit),
    karatsubaTree: karatsubaTree(unit.multiplier),
    narrate: (frame) => narrate(unit, frame),
    operationSignal: 'in_stage',
  };
}
