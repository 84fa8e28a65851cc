/** The combinational Karatsuba multiplier behind an 8-bit interface. */
import { carrylessProduct } from '../../math/polynomial';
import type { Core, Design } from '../../design/descriptor';
import { fixedCycles, LOAD, READ, type Operation } from '../../design/operation';
import { readBytes, writeBytes } from '../../lib/byte-bus';
import type { Method } from '../../lib/karatsuba';
import { ERNST, REBEIRO } from '../../lib/papers';
import {
  MAX_WIDTH,
  methodParameter,
  stagesParameter,
  thresholdParameter,
} from '../../lib/parameters';
import { RECURSION_MODULES } from '../../lib/polynomial-multiplier';
import { counted } from '../../lib/phrases';
import constants from './constants.json';
import { ckmInstruments } from './instruments';
import { exposesNodes } from './tree';
import { CKM_FILES, ckmUnit, type CkmUnit } from './unit';

type CkmParameters = { width: number; method: Method; threshold: number; stages: number };

function multiplication(unit: CkmUnit): Operation {
  const { shape, stages } = unit.multiplier;
  return {
    id: 'mul',
    label: 'Polynomial product a·b, not reduced',
    inputs: [
      { kind: 'operand', name: 'a', bits: shape.width },
      { kind: 'operand', name: 'b', bits: shape.width },
    ],
    resultBits: 2 * shape.width - 1,
    timing: 'constant',
    predictCycles: () => fixedCycles(stages, unit.totalCycles),
    expected: ({ a, b }) => [{ value: carrylessProduct(a, b) }],
    async drive(pins, { a, b }) {
      pins.phase(LOAD);
      writeBytes(pins, 0, a, unit.operandBytes);
      writeBytes(pins, 1, b, unit.operandBytes);
      pins.phase({ id: 'multiply', label: 'Multiply' });
      const start = pins.cycle;
      pins.step({ start_i: 1 });
      await pins.waitFor('done_o');
      const cycles = pins.cycle - start;
      pins.phase(READ);
      return { cycles, results: [{ value: readBytes(pins, unit.productBytes) }] };
    },
  };
}

function design(parameters: CkmParameters): Design {
  const unit = ckmUnit(parameters, parameters.stages);
  return {
    operations: [multiplication(unit)],
    protocol: [
      `Write a to address 0 and b to address 1: ${counted(unit.operandBytes, 'byte')} each, lowest first, with write_i high for one cycle a byte.`,
      'Raise start_i for one cycle.',
      `Wait for done_o, which rises ${counted(parameters.stages, 'cycle')} later.`,
      `Take ${counted(unit.productBytes, 'byte')} from data_o, lowest first, raising read_i for one cycle after each.`,
    ],
    hardware: () => ({
      top: 'ckm',
      files: CKM_FILES,
      generated: {},
      parameters: unit.multiplier.parameters,
      strobes: ['write_i', 'start_i', 'read_i'],
      opaque: exposesNodes(unit.multiplier) ? ['leaf_multiplier'] : RECURSION_MODULES,
    }),
    costModel: unit.costModel,
    instruments: () => ckmInstruments(unit),
  };
}

const ckm: Core<CkmParameters> = {
  id: 'ckm',
  title: 'Combinational Karatsuba multiplier',
  summary:
    'The combinational Karatsuba multiplier (CKM) forms the product of two binary polynomials ' +
    'from three products of half the width instead of four, and does so again for each of those.',
  papers: [ERNST, REBEIRO],
  parameters: [
    {
      kind: 'integer',
      name: 'width',
      label: 'Width',
      unit: 'bits',
      help: 'Bits in each operand.',
      range: () => [1, MAX_WIDTH],
      fallback: () => 32,
      landmarks: () => [4, 8, 16, 32, 64, 163, 233, 571],
    },
    methodParameter('simple'),
    thresholdParameter(({ width }) => width),
    stagesParameter(6, 1),
  ],
  presets: [
    { id: 'ernst', label: 'Ernst: 32 bits', settings: {} },
    { id: 'by-hand', label: '4 bits, to check by hand', settings: { width: 4, a: 'd', b: '7' } },
    { id: 'ernst-8', label: 'Ernst: 8 bits', settings: { width: 8 } },
    { id: 'harb', label: 'Harb: 163 bits in 3 stages', settings: { width: 163, stages: 3 } },
    { id: 'rebeiro', label: 'Rebeiro: 233-bit hybrid', settings: { width: 233, method: 'hybrid' } },
  ],
  constants,
  catalogue: [{ width: [4, 8, 16, 32, 64, 163, 233, 571], stages: [1, 2, 3, 4, 5, 6] }],
  literature: () => import('./published'),
  design,
};

export default ckm;
