import { memoise } from '#base';
import { curveOf, type Core, type Design, type PluggedMultiplier } from '#design';
import {
  fieldMultiplier,
  pluggedMultiplier,
  pointCoreProtocol,
  pointCoreSafeguards,
  REBEIRO,
} from '#lib';
import { BINARY_CURVES, type BinaryCurve } from '#math';
import { constantsOf } from '#microcode';
import type { Sources } from '#sim';
import constants from './constants.json' with { type: 'json' };
import { costModelOf } from './cost';
import { hardwareOf } from './hardware';
import { instrumentsOf } from './instruments';
import { operationsOf, WRITTEN } from './operations';
import { PARAMETERS, type QuadParameters } from './parameters';
import { assemble, CONSTANT_ROOM, LISTING, type Program } from './plan/assembler';

const assemblerFor = memoise(
  (text: string | undefined) =>
    memoise((fieldBits: number, length: number, squaringsPerLink: number, productCycles: number) =>
      assemble(text, fieldBits, { length, squaringsPerLink }, productCycles),
    ),
  ([text]) => String(text),
);

function design(parameters: QuadParameters, sources: Sources, plugged?: PluggedMultiplier): Design {
  const curve = curveOf<BinaryCurve>(parameters);
  const { field } = curve;
  const multiplier = plugged
    ? pluggedMultiplier(plugged, true)
    : fieldMultiplier({ ...parameters, field, segments: 1, stages: 1 });
  const program = (): Program =>
    assemblerFor(sources[LISTING])(
      field.bits,
      parameters.cascade,
      parameters.inverter === 'quad' ? 2 : 1,
      multiplier.latency,
    );
  const loading = {
    operands: WRITTEN,
    constants: () => constantsOf([program().listing], CONSTANT_ROOM, curve),
  };
  return {
    operations: operationsOf(curve, loading, program),
    protocol: pointCoreProtocol(loading),
    safeguards: async () => pointCoreSafeguards(curve, loading),
    async contracts() {
      const { cascadeContract, multiplierContract, squarerContract } =
        await import('#lib/contracts');
      const timing = { ...multiplier, held: multiplier.latency };
      return [
        multiplierContract('field_multiplier', field, timing),
        squarerContract(field),
        cascadeContract(field),
      ];
    },
    hardware: () => hardwareOf(field, multiplier, program),
    costModel: () => costModelOf(field, program(), multiplier),
    audit: async (run, inputs) =>
      (await import('./instruments/audit')).auditOf(
        program(),
        curve,
        loading.constants(),
        run,
        inputs,
      ),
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
    { id: 'inversion', label: 'Quad inversion (Rebeiro)', settings: { op: 'inv' } },
    {
      id: 'squarers',
      label: 'Squarer inversion (Rebeiro)',
      settings: { op: 'inv', inverter: 'square' },
    },
    { id: 'binary', label: 'Binary Karatsuba (Rebeiro)', settings: { method: 'binary' } },
    { id: 'toy', label: 'Small field: 11 bits', settings: { curve: 'toy11', cascade: 2 } },
  ],
  constants,
  catalogue: [{ curve: BINARY_CURVES.map(({ name }) => name), inverter: ['quad', 'square'] }],
  multiplierParameters: ['method', 'threshold'],
  design,
  literature: () => import('./published'),
};

export default quad;

export type { ChainProbe, QuadInstruments } from './instruments';
export type { ChainLink } from './plan/inversion';
