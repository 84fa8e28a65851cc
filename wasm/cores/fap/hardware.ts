import type { Hardware } from '#design';
import { constantName } from '#microcode';
import type { Architecture } from './parameters';
import { basisPackage, programFiles } from './plan/generated';
import type { Program } from './plan/program';

export function hardwareOf(fap: Architecture, program: () => Program): Hardware {
  const { koblitz, split } = fap;
  return {
    top: 'fap_top',
    parameters: {
      Koblitz: Number(koblitz),
      CurveA: koblitz ? Number(fap.curve.a) : 1,
      Processors: fap.processors,
      Multipliers: fap.multipliers,
      Digit: fap.digit,
      Stages: fap.stages,
      Converters: fap.converters,
      Split: `fap_pkg::Split${constantName(split)}`,
    },
    strobes: ['write_i', 'start_i'],
    opaque: ['f_blocks', 'xor_tree', 'field_square', 'field_reduce', 'fap_rom', 'fap_entries'],
    generate: () => ({ ...basisPackage(fap.basis), ...programFiles(program()) }),
  };
}
