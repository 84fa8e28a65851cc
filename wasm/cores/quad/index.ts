import type { BinaryCurve } from '../../math/curve';
import { BINARY_CURVES } from '../../math/curves';
import type { Sources } from '../../sim/types';
import type { Core, Design } from '../../design/descriptor';
import { curveOf, curveParameter } from '../../design/parameters';
import { fieldParameters, SQUARER_FILES } from '../../lib/field-logic';
import { fieldMultiplier } from '../../lib/field-multiplier';
import type { Method } from '../../lib/karatsuba';
import { memoise } from '../../base/memo';
import { REBEIRO } from '../../lib/papers';
import { methodParameter, segmentWidth, thresholdParameter } from '../../lib/parameters';
import { KEY_SCANNER_FILES, POINT_CORE_STROBES } from '../../lib/point-core';
import { assemble, LISTING, type Program } from './assembler';
import constants from './constants.json';
import { costModelOf } from './cost';
import { instrumentsOf } from './instruments';
import { operationsOf, PROTOCOL } from './operations';
import { programPackage } from './program-package';

export type QuadParameters = {
  readonly curve: string;
  readonly method: Method;
  readonly threshold: number;
  readonly inverter: 'quad' | 'square';
  readonly cascade: number;
};

const FILES = ['quad_pkg', 'quad_bank', 'quad_sum', 'quad_alu', 'quad_sequencer', 'quad'].map(
  (name) => `cores/quad/${name}.sv`,
);

/** Their signals only repeat those of the modules around them. */
const OPAQUE = ['quad_sum', 'leading_one', 'field_square', 'field_reduce'];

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
    hardware() {
      const { files, generated, opaque } = multiplier.hardware();
      return {
        top: 'quad',
        files: [...new Set([...files, ...SQUARER_FILES, ...KEY_SCANNER_FILES, ...FILES])],
        generated: { ...generated, 'quad_program_pkg.sv': programPackage(program()) },
        parameters: fieldParameters(field),
        strobes: POINT_CORE_STROBES,
        opaque: [...opaque, ...OPAQUE],
      };
    },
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
  parameters: [
    curveParameter(BINARY_CURVES, 'B-233', { allowsCustom: true }),
    methodParameter('hybrid'),
    thresholdParameter(segmentWidth),
    {
      kind: 'choice',
      name: 'inverter',
      label: 'Inverter',
      help: 'What the cascade is built of. A quad raises to the fourth power, so it does the work of two squarers.',
      choices: [
        { value: 'quad', label: 'Quads' },
        { value: 'square', label: 'Squarers' },
      ],
      fallback: () => 'quad',
    },
    {
      kind: 'integer',
      name: 'cascade',
      label: 'Cascade',
      help: 'The quads or squarers that one cycle of the inversion can apply. Beyond the delay of the multiplier, they slow the clock.',
      range: () => [1, 32],
      fallback: () => 14,
      landmarks: () => [1, 2, 4, 7, 10, 14, 20, 32],
    },
  ],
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
