/** The export of a core that `point-core.ts` drives. */
import { curveLiterals, flagLiteral, type Safeguards } from '#design';
import { bitLength, type BinaryCurve } from '#math';
import { addressOf, spareAddress, type Loading } from './point-core';

export function pointCoreSafeguards(
  curve: BinaryCurve,
  { operands, extras = [], constants }: Loading,
): Safeguards {
  const { b, spare } = constants();
  const takesA = operands.includes('a');
  const addresses = operands.length + extras.length + spare.length;
  return {
    curve,
    guard: {
      module: 'point_bus_guard',
      parameters: {
        ...curveLiterals(curve),
        AddressBits: bitLength(BigInt(addresses - 1)),
        Operands: addresses,
        TakesA: flagLiteral(takesA),
        TakesB: flagLiteral(!b),
      },
    },
    area: { lut6: 6, flipFlops: 5 },
    secretPorts: ['data_i'],
    spareConstant: takesA ? undefined : 'a',
    multiply(firmware, rtl) {
      const values = { k: 'k', x: 'x', y: 'y', b: b?.value ?? curve.b, a: curve.a };
      const writes = [
        ...operands.map((name) => [addressOf(rtl, name), values[name]] as const),
        ...extras.map(
          (extra) => [extra.address(rtl), 'value' in extra ? extra.value : null] as const,
        ),
        ...spare.map(
          ({ value }, index) => [spareAddress(rtl, extras.length + index), value] as const,
        ),
      ];
      for (const [address, value] of writes) {
        firmware.write('address_i', address);
        if (value === null) firmware.writeRandom('data_i');
        else firmware.write('data_i', value);
        firmware.strobe('write_i');
      }
      firmware.write('invert_i', 0);
      firmware.strobe('start_i');
      firmware.waitForPoint();
      firmware.read('x_o', 'x');
      firmware.read('y_o', 'y');
    },
  };
}
