import type { Hardware } from '#design';
import { pointCoreHardware, type FieldMultiplier } from '#lib';
import { BinaryField } from '#math';
import type { Program } from './plan/assembler';
import { generatedFilesOf } from './plan/generated';

export function hardwareOf(
  field: BinaryField,
  multiplier: FieldMultiplier,
  program: () => Program,
): Hardware {
  return pointCoreHardware(field, multiplier, {
    top: 'quad',
    opaque: ['quad_sum', 'quad_rom', 'point_bus'],
    generate: () => generatedFilesOf(program()),
  });
}
