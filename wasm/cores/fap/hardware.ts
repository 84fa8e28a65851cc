/** The files and parameters of one configuration. */
import type { Hardware } from '../../design/descriptor';
import { REDUCTION_FILE, SQUARER_FILE } from '../../lib/field-logic';
import { SPLITS, type Architecture } from './parameters';
import type { Program } from './program';
import { basisPackage, programPackage } from './rom';

export const sourcePaths = (modules: readonly string[]): string[] =>
  modules.map((name) => `cores/fap/${name}.sv`);

const PROCESSOR = [
  ...['fap_processor', 'fap_control', 'fap_sequencer', 'fap_storage', 'normal_squarer'],
  ...['massey_omura', 'f_blocks', 'xor_tree'],
];
const RECODER = ['fap_recoder', 'tau_converter', 'tau_divider', 'fap_digit_stack'];

export function hardwareOf(fap: Architecture, program: Program): Hardware {
  const { koblitz, split } = fap;
  const splitters = koblitz ? ['fap_dealer', 'fap_combiner'] : ['fap_combiner'];
  return {
    top: 'fap_top',
    files: [
      ...sourcePaths([
        'fap_pkg',
        'fap_top',
        ...PROCESSOR,
        ...(koblitz ? RECODER : ['fap_key_register']),
        ...(split === 'none' ? [] : splitters),
        ...(fap.precomputed ? ['fap_point_table'] : []),
        'basis_converter',
      ]),
      SQUARER_FILE,
      REDUCTION_FILE,
    ],
    generated: {
      'normal_basis_pkg.sv': basisPackage(fap.basis),
      'fap_program_pkg.sv': programPackage(program),
    },
    parameters: {
      Koblitz: Number(koblitz),
      CurveA: koblitz ? Number(fap.curve.a) : 1,
      Processors: fap.processors,
      Multipliers: fap.multipliers,
      Digit: fap.digit,
      Stages: fap.stages,
      Converters: fap.converters,
      Split: SPLITS.indexOf(split),
    },
    strobes: ['write_i', 'start_i'],
    opaque: ['f_blocks', 'xor_tree', 'field_square', 'field_reduce'],
  };
}
