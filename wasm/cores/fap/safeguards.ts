import {
  flagLiteral,
  resolveInputs,
  scalarMultiplication,
  type Firmware,
  type FirmwareValue,
  type Safeguards,
} from '#design';
import type { Pins } from '#sim';
import { indices, type Architecture } from './parameters';
import { addressOf, ALL_PROCESSORS, SHARED_UNITS, SHARED_WORD, WORD, type Unit } from './plan/bus';
import type { Program } from './plan/program';

const AXES = ['x', 'y'] as const;

function multiply(
  fap: Architecture,
  b: bigint,
  firmware: Firmware,
  rtl: Pick<Pins, 'constant'>,
): void {
  const { basis, curve, window } = fap;
  const at = (unit: Unit, word: string): void =>
    firmware.write('address_i', addressOf(rtl, unit, word));
  function write(unit: Unit, word: string, value: FirmwareValue): void {
    at(unit, word);
    firmware.write('data_i', value);
    firmware.strobe('write_i');
  }
  function convert(direction: string, variable: string): void {
    write(SHARED_UNITS, direction, variable);
    firmware.waitFor('ready_o');
    firmware.read('data_o', variable);
  }
  /** The variables of a point are `x` and `y` with a suffix. */
  function run(scalar: FirmwareValue, result: string): void {
    write(0, WORD.k, scalar);
    firmware.waitFor('ready_o');
    firmware.strobe('start_i');
    firmware.waitForPoint(scalar === 'k');
    for (const axis of AXES) {
      at(0, WORD[axis]);
      firmware.read('data_o', axis + result);
    }
  }
  const give = (unit: Unit, point: string): void =>
    AXES.forEach((axis) => write(unit, WORD[axis], axis + point));

  firmware.write('product_i', 0);
  write(ALL_PROCESSORS, WORD.a, basis.fromPolynomial(curve.a));
  write(ALL_PROCESSORS, WORD.b, basis.fromPolynomial(b));
  for (const axis of AXES) convert(SHARED_WORD.toNormal, axis);
  if (fap.precomputed) {
    // Each processor needs 2^window times the point of the one before, which the core works out:
    // 2^(window - 1) times that point, and then twice the result.
    const points = indices(fap.processors).map((processor) =>
      processor > 0 ? `${processor}` : '',
    );
    for (const processor of indices(fap.processors).slice(1)) {
      give(ALL_PROCESSORS, points[processor - 1]);
      run(1n << BigInt(window - 1), points[processor]);
      give(ALL_PROCESSORS, points[processor]);
      run(2n, points[processor]);
    }
    points.forEach((point, processor) => give(processor, point));
  } else give(ALL_PROCESSORS, '');
  run('k', '');
  for (const axis of AXES) convert(SHARED_WORD.toPolynomial, axis);
}

export function safeguardsOf(fap: Architecture, { constants }: Program): Safeguards {
  const { basis, curve, bits, processors } = fap;
  const [k] = resolveInputs(scalarMultiplication(curve).inputs, {}).k;
  return {
    curve,
    guard: {
      module: 'fap_guard',
      parameters: {
        Processors: processors,
        IsSplit: flagLiteral(fap.split !== 'none'),
        HasTable: flagLiteral(fap.precomputed),
        TakesB: flagLiteral(!constants.b),
        B: { value: basis.fromPolynomial(curve.b), width: bits },
      },
    },
    area: { lut6: 10.6, flipFlops: 4.2 },
    secretPorts: ['data_i'],
    checks: { points: processors, inNormalBasis: true },
    wipeInputs: { k: Array(fap.scalars).fill(k.toString(16)).join() },
    multiply: (firmware, rtl) => multiply(fap, constants.b?.value ?? curve.b, firmware, rtl),
  };
}
