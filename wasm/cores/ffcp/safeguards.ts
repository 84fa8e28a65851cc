import { curveLiterals, flagLiteral, type Safeguards } from '#design';
import { loadedConstants } from './operations';
import { ADDRESS } from './plan/bus';
import type { System } from './plan/system';

export function safeguardsOf(system: System): Safeguards {
  const { curve, extended } = system;
  const { b } = loadedConstants(system);
  return {
    curve,
    guard: {
      module: 'ffcp_guard',
      parameters: {
        ...curveLiterals(curve),
        Extended: flagLiteral(extended),
        TakesB: flagLiteral(!b),
      },
    },
    area: { lut6: 5.3, flipFlops: 5.2 },
    secretPorts: ['data_i'],
    spareConstant: 'a',
    multiply(firmware, rtl) {
      const values = { scalar: 'k', x: 'x', y: 'y', curveB: b?.value ?? curve.b };
      for (const [name, value] of Object.entries(values)) {
        firmware.write('address_i', rtl.constant(ADDRESS[name as keyof typeof values]));
        firmware.sendBytes('data_i', 'write_i', value);
      }
      firmware.strobe('start_i');
      firmware.waitForPoint();
      for (const name of ['x', 'y'] as const) {
        firmware.write('address_i', rtl.constant(ADDRESS[name]));
        firmware.receiveBytes('data_o', 'read_i', name);
      }
    },
  };
}
