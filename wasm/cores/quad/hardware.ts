import type { Hardware } from '../../design/descriptor';
import { BinaryField } from '../../math/field';
import { type FieldMultiplier } from '../../lib/field-multiplier';
import { type Program } from './plan/assembler';
import { pointCoreHardware } from '../../lib/point-core';
import { generatedFilesOf } from './plan/generated';

export function hardwareOf(field: BinaryField, multiplier: FieldMultiplier, program: () => Program): Hardware {
  return pointCoreHardware(field, multiplier, {
    top: 'quad',
    opaque: ['quad_sum', 'quad_rom', 'point_bus'],
    generate: () => generatedFilesOf(program()),
  });
}
