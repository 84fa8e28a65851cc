/** What the tools compile. */
import { CKM_FILES } from '../ckm/unit';
import type { Hardware } from '../../design/descriptor';
import { fieldParameters, REDUCTION_FILE, SQUARER_FILE } from '../../lib/field-logic';
import { multiplierPackage } from '../../lib/multiplier-package';
import { RECURSION_MODULES } from '../../lib/polynomial-multiplier';
import { SEGMENT_MULTIPLIER_FILES } from '../../lib/segment-multiplier';
import { VARIANTS } from './bus';
import { programPackage } from './program';
import type { System } from './system';

const HOST_MODULES = ['ffcp_host', 'ffcp_profiler'];
const SOFTWARE_MODULES = ['ffcp_unit', 'ffcp_word_multiplier'];

function fileOf(module: string): string {
  return `cores/ffcp/${module}.sv`;
}

export function hardwareOf(system: System): Hardware {
  const { multiplier, curve, extended, parameters } = system;
  const part =
    multiplier.kind === 'segments'
      ? { files: SEGMENT_MULTIPLIER_FILES, generated: multiplier.msk.generated(), uncounted: [] }
      : {
          files: [...CKM_FILES, REDUCTION_FILE, fileOf('ffcp_word_multiplier')],
          generated: multiplierPackage(multiplier.ckm.multiplier, 1, []),
          uncounted: SOFTWARE_MODULES,
        };
  const modules = ['ffcp_decoder', ...(extended ? ['ffcp_register_file'] : []), 'ffcp_unit'];
  return {
    top: 'ffcp',
    files: [
      fileOf('ffcp_pkg'),
      ...part.files,
      SQUARER_FILE,
      ...[...modules, ...HOST_MODULES, 'ffcp'].map(fileOf),
    ],
    generated: { ...part.generated, ...programPackage(system.program()) },
    parameters: { ...fieldParameters(curve.field), Variant: VARIANTS.indexOf(parameters.variant) },
    strobes: ['write_i', 'read_i', 'start_i'],
    opaque: [...RECURSION_MODULES, 'field_reduce'],
    uncounted: [...HOST_MODULES, ...part.uncounted],
  };
}
