import type { Contract } from '#design';
import type { FieldMultiplier } from '#lib';
import {
  cascadeContract,
  fieldWords,
  idle,
  multiplierContract,
  powerMeaning,
  range,
  squarerContract,
} from '#lib/contracts';
import type { BinaryField } from '#math';

function pipelinedCascade(field: BinaryField, length: number, stride: number): Contract {
  return {
    module: 'ladder_cascade',
    operandPorts: ['a_i'],
    claim: () => ({
      statement: `power_o is a^(2^count) ${fieldWords(field)}, ⌈count / ${stride}⌉ cycles later, for each count from 1 to ${length}.`,
      trials: range(1, length).map((count_i) => ({
        meaning: powerMeaning(field, count_i),
        drive(pins, a_i) {
          pins.step({ a_i, count_i });
          idle(pins, Math.ceil(count_i / stride) - 1);
          return pins.read('power_o');
        },
      })),
    }),
  };
}

export function contractsOf(
  field: BinaryField,
  multiplier: FieldMultiplier,
  cascade: number,
  stride: number,
): Contract[] {
  const cascades =
    stride > 0 ? [pipelinedCascade(field, cascade, stride)] : [cascadeContract(field)];
  return [
    multiplierContract('field_multiplier', field, { ...multiplier, held: 1 }),
    squarerContract(field),
    ...(cascade > 1 ? cascades : []),
  ];
}
