import type { Core } from '#design';
import constants from './constants.json' with { type: 'json' };
import { costModelOf } from './cost';
import { hardwareOf } from './hardware';
import { instrumentsOf } from './instruments';
import { operationOf } from './operations';
import { PARAMETERS, type UnitParameters } from './parameters';
import { unitOf } from './plan';

const units: Core<UnitParameters> = {
  id: 'units',
  title: 'Bare field units',
  summary:
    'Our Karatsuba multiplier, squarer and inverter on parallel ports, with no processor around them. A module of your own is measured against these.',
  parameters: PARAMETERS,
  presets: [
    { id: 'multiplier', label: 'Bit-parallel multiplier', settings: {} },
    { id: 'segments', label: 'Multiplier in 5 segments', settings: { segments: 5 } },
    { id: 'squarer', label: 'Squarer', settings: { does: 'sqr' } },
    { id: 'inverter', label: 'Inverter', settings: { does: 'inv', segments: 5, cascade: 4 } },
  ],
  constants,
  isBare: true,
  design(parameters) {
    const unit = unitOf(parameters);
    return {
      operations: [operationOf(unit, parameters.does)],
      handshake: unit.handshake,
      async contracts() {
        const { cascadeContract, multiplierContract, squarerContract } =
          await import('#lib/contracts');
        const { field, multiplier } = unit;
        const product = multiplierContract('field_multiplier', field, { ...multiplier, held: 1 });
        return {
          mul: [product],
          sqr: [squarerContract(field)],
          inv: [product, cascadeContract(field)],
        }[parameters.does];
      },
      hardware: () => hardwareOf(unit),
      costModel: () => costModelOf(unit),
      instruments: () => instrumentsOf(unit),
    };
  },
};

export default units;
