import type { Firmware, Safeguards } from '#design';
import type { Pins } from '#sim';
import { addressOf, codeOf } from './operations';
import { operationIdsOn, ROUTES, type Address, type OperationId } from './plan/routes';
import type { Shape } from './plan/shape';

/** The driver's name for the number in each register. */
const NAMES: Readonly<Record<Address, string>> = {
  ...{ K: 'k', X: 'x', Y: 'y', Hash: 'hash', R: 'r', S: 's' },
  ...{ ResultX: 'x', ResultY: 'y' },
};

function carryOut(op: OperationId, firmware: Firmware, rtl: Pick<Pins, 'constant'>): void {
  const { inputs, results } = ROUTES[op];
  for (const address of Object.values(inputs)) {
    firmware.write('address_i', addressOf(rtl, address));
    firmware.write('data_i', NAMES[address]);
    firmware.strobe('write_i');
    firmware.waitFor('ready_o');
  }
  firmware.write('operation_i', codeOf(rtl, op));
  firmware.strobe('start_i');
  firmware.waitForPoint();
  for (const address of Object.values(results)) {
    firmware.write('address_i', addressOf(rtl, address));
    firmware.strobe('read_i');
    firmware.waitFor('ready_o');
    firmware.read('data_o', NAMES[address]);
  }
}

export function safeguardsOf({ curve }: Shape): Safeguards {
  const ids = operationIdsOn(curve);
  const verify: Safeguards['verify'] = (firmware, rtl) => {
    carryOut('verify', firmware, rtl);
    firmware.read('verified_o', 'verdict');
  };
  return {
    curve,
    guard: { module: 'prime_guard', parameters: { PortBits: 8 * Math.ceil(curve.field.bits / 8) } },
    area: { lut6: 2.2, flipFlops: 0 },
    secretPorts: ['data_i'],
    coreChecks: true,
    // X25519 leaves the register of a second factor as it is.
    alsoWipedBy: ['mul'],
    multiply: (firmware, rtl) => carryOut(ids[0], firmware, rtl),
    ...(ids.includes('verify') && { verify }),
  };
}
