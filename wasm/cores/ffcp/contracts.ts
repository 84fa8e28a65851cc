import type { Contract, Trial } from '#design';
import {
  fieldWords,
  idle,
  multiplierContract,
  productMeaning,
  range,
  squarerContract,
} from '#lib/contracts';
import type { Pins } from '#sim';
import { ADDRESS, OPCODE } from './plan/bus';
import { productShares, totalOf, type System } from './plan/system';

type Rtl = Pick<Pins, 'constant'>;

/** Without a coprocessor, a product is the joint work of the host and the CKM, and is proved through the bus. */
function throughBus(system: System, rtl: Rtl): Contract {
  const { field } = system.curve;
  const bytes = range(0, system.bytes - 1);
  const cycles = totalOf(productShares(system));
  const drive: Trial['drive'] = (pins, a, b) => {
    for (const [address, operand] of [
      [ADDRESS.a, a],
      [ADDRESS.b, b],
    ] as const) {
      for (const byte of bytes)
        pins.step({
          write_i: 1,
          address_i: rtl.constant(address),
          data_i: operand.slice(8 * byte, 8 * byte + 8),
        });
    }
    pins.step({
      write_i: 1,
      address_i: rtl.constant(ADDRESS.command),
      data_i: rtl.constant(OPCODE.mul) << 4,
    });
    idle(pins, cycles - 1);
    const reading = { read_i: 1, address_i: rtl.constant(ADDRESS.a) };
    return bytes.flatMap(() => {
      const byte = pins.read('data_o', reading);
      pins.step(reading);
      return byte;
    });
  };
  return {
    module: 'ffcp',
    operandPorts: ['data_i'],
    claim: () => ({
      statement: `Operand A reads as a·b ${fieldWords(field)}, ${cycles} cycles after the command to multiply.`,
      trials: [{ meaning: productMeaning(field), drive }],
    }),
  };
}

export function contractsOf(system: System, rtl: Rtl): Contract[] {
  const { field } = system.curve;
  const inSegments = (): Contract => {
    const [steps, stages] = ['Steps', 'Stages'].map((name) =>
      rtl.constant(`multiplier_pkg::${name}`),
    );
    return multiplierContract('segment_multiplier', field, {
      latency: steps + stages,
      interval: steps,
      held: steps,
    });
  };
  return [
    system.parameters.variant === 'ckm-only' ? throughBus(system, rtl) : inSegments(),
    squarerContract(field),
  ];
}
