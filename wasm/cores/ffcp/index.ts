/** The finite-field coprocessor of Ernst et al., with its host. */
import type { Core } from '#design';
import { ERNST } from '#lib';
import { BINARY_CURVES } from '#math';
import constants from './constants.json' with { type: 'json' };
import { costModelOf } from './cost';
import { hardwareOf } from './hardware';
import { instrumentsOf } from './instruments';
import { operationsOf, protocolOf } from './operations';
import { PARAMETERS } from './parameters';
import { systemOf, type FfcpParameters } from './plan/system';

const SOFTWARE_NOTICE =
  'The paper leaves most of this variant’s work to processor software. Here the host does it in ' +
  'hardware, which adds words and reduces in one cycle each, and counts in the area.';

const ffcp: Core<FfcpParameters> = {
  id: 'ffcp',
  title: 'Finite-field coprocessor',
  summary:
    'The finite-field coprocessor (FFCP) cuts long operands into segments and multiplies them ' +
    'on one small combinational Karatsuba multiplier (CKM).',
  papers: [ERNST],
  parameters: PARAMETERS,
  presets: [
    { id: 'five-segments', label: 'Five segments (Ernst)', settings: {} },
    {
      id: 'by-hand',
      label: 'Small field, to do by hand',
      settings: { curve: 'toy11', segments: 3 },
    },
    { id: 'four-patterns', label: 'Fewer cycles: 4 patterns', settings: { patterns: 4 } },
    { id: 'ernst', label: 'Ernst: k·P', settings: { width: 24, op: 'kp' } },
    {
      id: 'ernst-extended',
      label: 'Ernst: extended k·P',
      settings: { variant: 'extended', width: 24, op: 'kp' },
    },
    {
      id: 'ernst-ckm-only',
      label: 'Ernst: CKM-only k·P',
      settings: { variant: 'ckm-only', op: 'kp' },
    },
  ],
  constants,
  catalogue: [
    {
      curve: BINARY_CURVES.map(({ name }) => name),
      segments: [2, 3, 4, 5, 6, 7, 8],
      stages: [1, 2, 3, 4],
    },
  ],
  literature: () => import('./published'),
  design(parameters, sources) {
    const system = systemOf(parameters, sources);
    return {
      operations: operationsOf(system),
      protocol: (rtl) => protocolOf(system, rtl),
      safeguards: async () => (await import('./safeguards')).safeguardsOf(system),
      contracts: async (rtl) => (await import('./contracts')).contractsOf(system, rtl),
      notices: parameters.variant === 'ckm-only' ? [SOFTWARE_NOTICE] : [],
      hardware: () => hardwareOf(system),
      costModel: (op) => costModelOf(system, op),
      audit: async (run, inputs) =>
        (await import('./instruments/audit')).auditOf(system, run, inputs),
      instruments: (op) => instrumentsOf(system, op),
    };
  },
};

export default ffcp;

export {
  scalarMultiplicationShares,
  systemOf,
  totalOf,
  VARIANTS,
  type CycleShares,
  type FfcpParameters,
  type Variant,
} from './plan/system';
