/** The carry-free processor for NIST's prime curves. */
import { curveOf, type Core } from '#design';
import { MARZOUQI } from '#lib';
import constants from './constants.json' with { type: 'json' };
import { costModelOf } from './cost';
import { hardwareOf } from './hardware';
import { instrumentsOf } from './instruments';
import { operationsOf, protocolOf } from './operations';
import { BLOCKS, PARAMETERS, RSD_CURVES } from './parameters';
import { shapeOf } from './plan/shape';

const rsd: Core = {
  id: 'rsd',
  title: 'Carry-free prime-field processor',
  summary:
    'A programmable processor for NIST’s prime curves. It computes in redundant signed digits (RSD), each −1, 0 or +1, so that no carry ever ripples.',
  papers: [MARZOUQI],
  parameters: PARAMETERS,
  presets: [
    { id: 'p256', label: 'P-256 (Marzouqi)', settings: {} },
    { id: 'published', label: 'The 8 words (Marzouqi)', settings: { program: 'published' } },
    { id: 'balanced', label: 'XPA and XPD (Marzouqi)', settings: { program: 'balanced' } },
    { id: 'sum', label: 'One sum (Marzouqi)', settings: { op: 'add' } },
    { id: 'product', label: 'One product (Marzouqi)', settings: { op: 'mul' } },
    { id: 'division', label: 'One division (Marzouqi)', settings: { op: 'div' } },
    {
      id: 'smallest',
      label: 'Least area: P-192',
      settings: { curve: 'P-192', block: 16 },
    },
  ],
  constants,
  catalogue: [{ curve: RSD_CURVES.map(({ name }) => name), block: BLOCKS }],
  design(parameters, sources) {
    const shape = shapeOf(parameters);
    return {
      operations: operationsOf(shape, sources),
      protocol: protocolOf,
      safeguards: async () => (await import('./safeguards')).safeguardsOf(shape, sources),
      hardware: () => hardwareOf(shape),
      costModel: () => costModelOf(shape),
      async audit(run, inputs) {
        const { auditOf } = await import('./instruments/audit');
        return auditOf(
          curveOf(parameters).field,
          instrumentsOf(shape, sources, 'kp', inputs).program,
          run,
        );
      },
      instruments: (op, inputs) => instrumentsOf(shape, sources, op, inputs),
    };
  },
  literature: () => import('./published'),
};

export default rsd;

export {
  digitSign,
  digitsOf,
  integerOf,
  magnitude,
  signedHex,
  sliceOf,
  type SignedDigits,
} from './instruments/digits';
export {
  iterationLabel,
  readCorrection,
  readDigits,
  readIssued,
  readPipeline,
  readStep,
  readTermIndex,
  unitOf,
  type Iteration,
  type Unit,
} from './instruments/probe';
export { MNEMONICS, type Mnemonic } from './plan/assembler';
export { shapeOf, stageNames, WORD_DIGITS, type Shape } from './plan/shape';
export { termsOf, type Term } from './plan/terms';
