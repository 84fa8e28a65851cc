import { fixedCycles, LOAD, READ, type Operation } from '#design';
import { counted, readBytes, writeBytes } from '#lib';
import { carrylessProduct } from '#math';
import type { CkmUnit } from './plan/unit';

export function multiplication(unit: CkmUnit): Operation {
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

export function protocolOf({ operandBytes, productBytes, multiplier }: CkmUnit): string[] {
  return [
    `Write a to address 0 and b to address 1: ${counted(operandBytes, 'byte')} each, lowest first, with write_i high for one cycle a byte.`,
    'Raise start_i for one cycle.',
    `Wait for done_o, which rises ${counted(multiplier.stages, 'cycle')} later.`,
    `Take ${counted(productBytes, 'byte')} from data_o, lowest first, raising read_i for one cycle after each.`,
  ];
}
