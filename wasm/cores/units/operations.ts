import { fieldOperation, fixedCycles, type Operation } from '#design';
import { driveModule } from '#design/own';
import type { UnitParameters } from './parameters';
import type { Unit } from './plan';

/** The driver is that of a person's own module, so both sides count their cycles alike. */
export function operationOf(
  { field, handshake, cycles }: Unit,
  does: UnitParameters['does'],
): Operation {
  return {
    ...fieldOperation(field, does),
    timing: 'constant',
    predictCycles: () => fixedCycles(cycles, cycles),
    drive: (pins, inputs) => driveModule(pins, handshake, inputs),
  };
}
