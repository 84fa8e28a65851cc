import type { Hardware } from '#design';
import { generatedFilesOf } from './plan/generated';
import type { Program } from './plan/program';
import type { Shape } from './plan/shape';

export function hardwareOf(shape: Shape, program: () => Program): Hardware {
  return {
    top: 'prime',
    parameters: {
      M: shape.curve.field.bits,
      Segments: shape.segments,
      Stages: shape.stages,
      Multipliers: shape.multipliers,
      Karatsuba: Number(shape.method === 'karatsuba'),
      InBlockRam: Number(shape.memory === 'blocks'),
    },
    strobes: ['write_i', 'read_i', 'start_i'],
    opaque: ['prime_cut', 'prime_rom', 'prime_steps', 'prime_moduli', 'prime_constants'],
    generate: () => generatedFilesOf(shape, program()),
  };
}
