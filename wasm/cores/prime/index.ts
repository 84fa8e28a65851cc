/** The word-serial processor for the prime curves that are in use today. */
import { once } from '#base';
import type { Core, Design } from '#design';
import type { Sources } from '#sim';
import constants from './constants.json' with { type: 'json' };
import { costModelOf } from './cost';
import { hardwareOf } from './hardware';
import { instrumentsOf } from './instruments';
import { operationsOf, protocolOf } from './operations';
import { CURVES, PARAMETERS } from './parameters';
import { instructionCount } from './plan/compile';
import { programOf, registerCount } from './plan/program';
import type { OperationId } from './plan/routes';
import { shapeOf, type PrimeParameters } from './plan/shape';

function design(parameters: PrimeParameters, sources: Sources): Design {
  const shape = shapeOf(parameters);
  const subject = once(() => ({ shape, program: programOf(shape, sources) }));
  return {
    operations: operationsOf(shape, sources),
    protocol: (rtl) => protocolOf(shape, rtl),
    safeguards: async () => (await import('./safeguards')).safeguardsOf(shape),
    hardware: () => hardwareOf(shape, () => subject().program),
    costModel: () =>
      costModelOf(shape, instructionCount(shape, sources), registerCount(shape, sources)),
    instruments: (op) => instrumentsOf(subject(), op as OperationId),
    async audit(run, inputs, op) {
      const { auditOf } = await import('./instruments/audit');
      return auditOf(subject(), op as OperationId, sources, run, inputs);
    },
  };
}

const prime: Core<PrimeParameters> = {
  id: 'prime',
  title: 'Word-serial prime-field processor',
  summary:
    'Key exchange and signature checks on the curves in use today, in constant time. It multiplies a word at a time, on an FPGA’s hard multipliers (DSP blocks).',
  parameters: PARAMETERS,
  presets: [
    { id: 'p256', label: 'P-256', settings: {} },
    { id: 'verify', label: 'P-256: a signature', settings: { op: 'verify' } },
    {
      id: 'x25519',
      label: 'X25519, with 2 multipliers',
      settings: { curve: 'curve25519', segments: 3, method: 'karatsuba', multipliers: 2 },
    },
    { id: 'product', label: 'P-256: one product', settings: { op: 'mul' } },
    { id: 'p384', label: 'P-384', settings: { curve: 'P-384', segments: 6 } },
    {
      id: 'small',
      label: 'Least area: 3 DSP blocks',
      settings: { segments: 8, method: 'karatsuba' },
    },
  ],
  constants,
  catalogue: [{ curve: CURVES.map(({ name }) => name), segments: [2, 3, 4, 6, 8] }],
  design,
  literature: () => import('./published'),
};

export default prime;

export type { PrimeInstruments } from './instruments';
export { partialName, PASS_WORDS } from './instruments/passes';
export {
  firstSum,
  isProduct,
  multiplierScope,
  positionOf,
  type Subject,
} from './instruments/position';
export { productCycles } from './plan/machine';
export type { Shape } from './plan/shape';
export { PASSES, stepsOf, type Step } from './plan/steps';
