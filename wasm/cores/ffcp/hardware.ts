/** What the tools compile, and what it should cost. */
import { CKM_FILES } from '../ckm/unit';
import type { CostBlock, CostModel } from '../cost-model';
import type { Hardware } from '../descriptor';
import { REGISTER_NS } from '../shared/delays';
import { fieldParameters, REDUCTION_FILE, SQUARER_FILE, squarerCost } from '../shared/field-logic';
import { multiplierPackage } from '../shared/multiplier-package';
import { RECURSION_MODULES } from '../shared/polynomial-multiplier';
import { SEGMENT_MULTIPLIER_FILES, type SegmentMultiplier } from '../shared/segment-multiplier';
import { VARIANTS } from './bus';
import { programPackage } from './program';
import { FEEDBACK_NS, type System } from './system';

const HOST_MODULES = ['ffcp_host', 'ffcp_profiler'];
const SOFTWARE_MODULES = ['ffcp_unit', 'ffcp_word_multiplier'];

/** From a write to the register file, through its RAM, to an operand register. */
const FETCH_NS = 1.8;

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

function coprocessorCost(system: System, msk: SegmentMultiplier): CostModel {
  const { bytes, extended, curve } = system;
  const { bits } = curve.field;
  const squarer = squarerCost(curve.field);
  const registerFile: CostBlock = {
    id: 'file',
    label: 'Register file',
    kind: 'storage',
    modules: ['ffcp_register_file'],
    // Between the cost as distributed RAM and that in the 4-input flow, which has no RAM.
    logic: { registerFile: 5 * bits },
    flipFlops: 0,
  };
  // A one-byte register B shifts nothing along, so synthesis drops its unused bits.
  const operandBits = 8 * bytes + (bytes === 1 ? bits : 8 * bytes);
  return {
    blocks: [
      {
        id: 'operands',
        label: 'Operands and adder',
        kind: 'storage',
        modules: [],
        logic: {
          [extended ? 'fetchingOperands' : 'operands']: (extended ? 4 : 2) * bits,
          decoder: extended ? 30 : 20,
        },
        flipFlops: operandBits + (extended ? 20 : 2),
      },
      ...(extended ? [registerFile] : []),
      {
        id: 'squarer',
        label: 'Squarer',
        kind: 'squarer',
        modules: ['field_square'],
        logic: { squarer: squarer.luts },
        flipFlops: 0,
      },
      ...msk.blocks(),
    ],
    paths: {
      ...msk.paths({ feedback: FEEDBACK_NS }),
      squaring: { register: REGISTER_NS, squarer: squarer.delayNs, feedback: FEEDBACK_NS },
      ...(extended && { fetch: { register: REGISTER_NS, fetch: FETCH_NS } }),
    },
    memoryBits: extended ? 16 * bits : 0,
    multiplier: msk.small.gates,
    outside: ['The host and its memory', 'Checking that the point is on the curve'],
  };
}

export function costModelOf(system: System): CostModel {
  const { multiplier } = system;
  if (multiplier.kind === 'segments') return coprocessorCost(system, multiplier.msk);
  return multiplier.ckm.costModel([
    'The host and its memory',
    'All field arithmetic but the word products: a real processor takes many more cycles for it',
    'Checking that the point is on the curve',
  ]);
}
