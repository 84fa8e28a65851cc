import { memoise } from '#base';
import { curveOf, type Core, type Design } from '#design';
import { fieldMultiplier, REBEIRO } from '#lib';
import { BINARY_CURVES, type BinaryCurve } from '#math';
import type { Sources } from '#sim';
import constants from './constants.json';
import { costModelOf } from './cost';
import { hardwareOf } from './hardware';
import { instrumentsOf } from './instruments';
import { operationsOf, PROTOCOL } from './operations';
import { PARAMETERS, type QuadParameters } from './parameters';
import { assemble, LISTING, type Program } from './plan/assembler';

const assemblerFor = memoise((text: string | undefined) =>
  memoise((fieldBits: number, length: number, squaringsPerLink: number) =>
    assemble(text, fieldBits, { length, squaringsPerLink }),
  ),
);

function design(parameters: QuadParameters, sources: Sources): Design {
  const curve = curveOf<BinaryCurve>(parameters);
  const { field } = curve;
  const multiplier = fieldMultiplier({ ...parameters, field, segments: 1, stages: 1 });
  const program = (): Program =>
    assemblerFor(sources[LISTING])(
      field.bits,
      parameters.cascade,
      parameters.inverter === 'quad' ? 2 : 1,
    );
  return {
    operations: operationsOf(curve, program),
    protocol: PROTOCOL,
    hardware: () => hardwareOf(field, multiplier, program),
    costModel: () => costModelOf(field, program(), multiplier),
    instruments: (op) => instrumentsOf(program(), field, op),
  };
}

const quad: Core<QuadParameters> = {
  id: 'quad',
  title: 'Quad-inversion processor',
  summary:
    'Multiplies a point by doubling and adding, with one product every cycle. It inverts with a cascade of quads, circuits that raise to the fourth power.',
  papers: [REBEIRO],
  parameters: PARAMETERS,
  presets: [
    { id: 'rebeiro', label: "Rebeiro's slides", settings: {} },
    { id: 'inversion', label: 'Inversion by quads', settings: { op: 'inv' } },
    { id: 'squarers', label: 'Inversion by squarers', settings: { op: 'inv', inverter: 'square' } },
    { id: 'binary', label: 'Binary Karatsuba', settings: { method: 'binary' } },
    { id: 'toy', label: 'Toy curve', settings: { curve: 'toy11', cascade: 2 } },
  ],
  constants,
  catalogue: [{ curve: BINARY_CURVES.map(({ name }) => name), inverter: ['quad', 'square'] }],
  design,
  literature: () => import('./published'),
};

export default quad;

export type { ChainProbe, QuadInstruments } from './instruments';
export type { ChainLink } from './plan/inversion';
