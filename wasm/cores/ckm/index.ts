/** The combinational Karatsuba multiplier behind an 8-bit interface. */
import type { Core, Design } from '#design';
import { ERNST, REBEIRO } from '#lib';
import constants from './constants.json' with { type: 'json' };
import { costModelOf } from './cost';
import { hardwareOf } from './hardware';
import { ckmInstruments } from './instruments';
import { multiplication, protocolOf } from './operations';
import { PARAMETERS, type CkmParameters } from './parameters';
import { ckmUnit } from './plan/unit';

function design(parameters: CkmParameters): Design {
  const unit = ckmUnit(parameters, parameters.stages);
  return {
    operations: [multiplication(unit)],
    protocol: () => protocolOf(unit),
    contracts: async () => [
      (await import('#lib/contracts')).polynomialContract(parameters.width, parameters.stages),
    ],
    hardware: () => hardwareOf(unit),
    costModel: () => costModelOf(unit),
    instruments: () => ckmInstruments(unit),
  };
}

const ckm: Core<CkmParameters> = {
  id: 'ckm',
  title: 'Combinational Karatsuba multiplier',
  summary:
    'The combinational Karatsuba multiplier (CKM) forms the product of two binary polynomials ' +
    'from three products of half the width instead of four, and does so again for each of those.',
  papers: [ERNST, REBEIRO],
  parameters: PARAMETERS,
  presets: [
    { id: 'ernst', label: 'Ernst: 32 bits', settings: {} },
    { id: 'by-hand', label: 'Ernst: 4 bits, by hand', settings: { width: 4, a: 'd', b: '7' } },
    { id: 'ernst-8', label: 'Ernst: 8 bits', settings: { width: 8 } },
    { id: 'harb', label: 'Harb: 163 bits in 3 stages', settings: { width: 163, stages: 3 } },
    { id: 'rebeiro', label: 'Rebeiro: 233-bit hybrid', settings: { width: 233, method: 'hybrid' } },
  ],
  constants,
  catalogue: [{ width: [4, 8, 16, 32, 64, 163, 233, 571], stages: [1, 2, 3, 4, 5, 6] }],
  literature: () => import('./published'),
  design,
};

export default ckm;

export { costModelOf as ckmCostModel } from './cost';

export { ckmUnit, type CkmUnit } from './plan/unit';
