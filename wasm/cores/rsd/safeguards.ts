import { curveLiterals, type FirmwareValue, type Safeguards } from '#design';
import type { Sources } from '#sim';
import { operationCode, READ, WRITE } from './operations';
import { assemble, PROGRAM_WORDS } from './plan/assembler';
import { examplesIn } from './plan/programs';
import type { Shape } from './plan/shape';

export function safeguardsOf({ curve }: Shape, sources: Sources): Safeguards {
  return {
    curve,
    guard: { module: 'rsd_guard', parameters: curveLiterals(curve) },
    area: { lut6: 8, flipFlops: 6 },
    secretPorts: ['data_i'],
    spareConstant: 'b',
    // One doubling and one addition use every register, in a small part of a full run's time.
    wipeInputs: { k: '3' },
    multiply(firmware, rtl) {
      function write(address: number, value: FirmwareValue): void {
        firmware.write('address_i', address);
        firmware.write('data_i', value);
        firmware.strobe('write_i');
      }
      const program = assemble(examplesIn(sources)[0].text);
      for (let word = 0; word < PROGRAM_WORDS; word++)
        write(rtl.constant(WRITE.program) + word, program[word]?.word ?? 0);
      write(rtl.constant(WRITE.k), 'k');
      write(rtl.constant(WRITE.x), 'x');
      write(rtl.constant(WRITE.y), 'y');
      write(rtl.constant(WRITE.curveA), curve.a);
      write(rtl.constant(WRITE.operation), operationCode(rtl, 'kp'));
      firmware.strobe('start_i');
      firmware.waitForPoint();
      for (const name of ['x', 'y'] as const) {
        firmware.write('address_i', rtl.constant(READ[name]));
        firmware.strobe('read_i');
        firmware.waitFor('valid_o');
        firmware.read('data_o', name);
      }
    },
  };
}
