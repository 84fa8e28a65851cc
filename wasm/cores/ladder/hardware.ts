import type { Hardware } from '#design';
import { pointCoreHardware, type FieldMultiplier } from '#lib';
import { BinaryField } from '#math';
import type { ControlStore } from './plan/control-store';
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
