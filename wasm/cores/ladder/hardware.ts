import type { Hardware } from '../../design/descriptor';
import { BinaryField } from '../../math/field';
import { type FieldMultiplier } from '../../lib/field-multiplier';
import { type ControlStore } from './plan/control-store';
import { pointCoreHardware } from '../../lib/point-core';
import { generatedFilesOf } from './plan/generated';

export function hardwareOf(
  field: BinaryField,
  multiplier: FieldMultiplier,
  skipsZeros: boolean,
  store: () => ControlStore,
): Hardware {
  return pointCoreHardware(field, multiplier, {
    top: 'ladder',
    parameters: { SkipZeros: Number(skipsZeros) },
    opaque: ['ladder_mux', 'ladder_rom', 'point_bus'],
    generate: () => generatedFilesOf(store(), field.bits),
  });
}
