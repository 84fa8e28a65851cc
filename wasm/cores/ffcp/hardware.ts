/** What the tools compile. */
import type { Hardware } from '../../design/descriptor';
import { fieldParameters } from '../../lib/field-logic';
import { multiplierPackage } from '../../lib/multiplier-package';
import { RECURSION_MODULES } from '../../lib/polynomial-multiplier';
import type { System } from './plan/system';
import { constantName } from '../../microcode/systemverilog';
import { generatedFilesOf } from './plan/generated';

const HOST_MODULES = ['ffcp_host', 'ffcp_profiler'];
const SOFTWARE_MODULES = ['ffcp_unit', 'ffcp_word_multiplier'];

export function hardwareOf({ multiplier, curve, parameters, program }: System): Hardware {
  const multiplierFiles = (): Record<string, string> =>
    multiplier.kind === 'segments' ? multiplier.msk.generate() : multiplierPackage(multiplier.ckm.multiplier, 1, []);
  return {
    top: 'ffcp',
    parameters: { ...fieldParameters(curve.field), Variant: `ffcp_pkg::${constantName(parameters.variant)}` },
    strobes: ['write_i', 'read_i', 'start_i'],
    opaque: [...RECURSION_MODULES, 'field_reduce', 'ffcp_rom'],
    uncounted: [...HOST_MODULES, ...(multiplier.kind === 'words' ? SOFTWARE_MODULES : [])],
    generate: () => ({ ...multiplierFiles(), ...generatedFilesOf(program()) }),
  };
}
