/** What the tools compile. */
import type { Hardware } from '#design';
import { fieldParameters, multiplierPackage, RECURSION_MODULES } from '#lib';
import { constantName } from '#microcode';
import { generatedFilesOf } from './plan/generated';
import type { System } from './plan/system';

export function hardwareOf({ multiplier, curve, parameters, program }: System): Hardware {
  const multiplierFiles = (): Record<string, string> =>
    multiplier.kind === 'segments'
      ? multiplier.msk.generate()
      : multiplierPackage(multiplier.ckm.multiplier, 1, []);
  return {
    top: 'ffcp',
    parameters: {
      ...fieldParameters(curve.field),
      Variant: `ffcp_pkg::${constantName(parameters.variant)}`,
    },
    strobes: ['write_i', 'read_i', 'start_i'],
    opaque: [...RECURSION_MODULES, 'field_reduce', 'ffcp_rom'],
    repeated: (multiplier.kind === 'segments' ? multiplier.msk.small : multiplier.ckm.multiplier)
      .repeated,
    generate: () => ({ ...multiplierFiles(), ...generatedFilesOf(program()) }),
  };
}
