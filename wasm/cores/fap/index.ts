/** Järvinen and Skyttä's accelerator: parallelism in the multiplier, in a processor, and across. */
import type { Core } from '#design';
import constants from './constants.json' with { type: 'json' };
import { costModelOf } from './cost';
import { hardwareOf } from './hardware';
import { instrumentsOf } from './instruments';
import { kpOperation, mulOperation } from './operations';
import { architectureOf, PARAMETERS, type Architecture, type FapParameters } from './parameters';
import { programOf } from './plan/program';
import { protocolOf } from './plan/protocol';
import { PAPER } from './published/paper';

function noticesOf({ precomputed, window }: Architecture): string[] {
  if (!precomputed) return [];
  return [
    `A window split on a generic curve needs a fixed base point: a table holds 2^(${window}j)·P for processor j, precomputed once.`,
  ];
}

const core: Core<FapParameters> = {
  id: 'fap',
  title: 'Parallel normal-basis processors',
  summary:
    'Field arithmetic processors (FAPs) in normal basis, where squaring is a rotation. Which pays: a wider multiplier, more multipliers or more processors?',
  papers: [PAPER],
  parameters: PARAMETERS,
  presets: [
    { id: 'koblitz', label: 'Koblitz curve (Järvinen)', settings: {} },
    {
      id: 'cyclic',
      label: 'Cyclic split (Järvinen)',
      settings: { processors: 4, split: 'cyclic' },
    },
    {
      id: 'throughput',
      label: 'Four scalars (Järvinen)',
      settings: {
        processors: 4,
        k: [
          '278dde6e5fd29f05678dde6e5fd29f05678dde6e5',
          '2d413cccfe7799212d413cccfe7799212d413cccf',
          '376cf5d0b09954e7776cf5d0b09954e7776cf5d0b',
          '3243f6a8885a308d3243f6a8885a308d3243f6a88',
        ].join(),
      },
    },
    {
      id: 'generic',
      label: 'B-163 (Järvinen)',
      settings: { curve: 'B-163', multipliers: 2 },
    },
    {
      id: 'window',
      label: 'Window split (Järvinen)',
      settings: { curve: 'B-163', processors: 4, split: 'window' },
    },
    {
      id: 'toy',
      label: 'Small field, split in 2',
      settings: { curve: 'toy11', processors: 2, digit: 4, split: 'cyclic' },
    },
    { id: 'product', label: 'One product (Järvinen)', settings: { op: 'mul' } },
  ],
  constants,
  literature: () => import('./published'),
  catalogue: [
    {
      curve: ['toy5', 'toy11', ...[163, 233, 283, 409, 571].flatMap((m) => [`K-${m}`, `B-${m}`])],
      stages: [1, 2, 3],
    },
    { curve: ['K-163', 'B-163'], multipliers: [1, 2, 3, 4] },
    { curve: ['K-163', 'B-163'], processors: [2, 4, 6], split: ['none', 'cyclic', 'window'] },
    { digit: [4, 8, 15, 24, 41] },
  ],
  design(parameters, sources) {
    const fap = architectureOf(parameters);
    const program = () => programOf(fap, sources);
    return {
      operations: [kpOperation(fap, program), mulOperation(fap)],
      protocol: (rtl) => protocolOf(fap, program().constants, rtl),
      safeguards: async () => (await import('./safeguards')).safeguardsOf(fap, program()),
      contracts: async () => (await import('./contracts')).contractsOf(fap),
      notices: noticesOf(fap),
      hardware: () => hardwareOf(fap, program),
      costModel: (op) => costModelOf(fap, program(), op),
      audit: async (run) => (await import('./instruments/audit')).auditOf(fap, program(), run),
      instruments: (op) => instrumentsOf(fap, program(), op),
    };
  },
};

export default core;

export { routineLabel } from './instruments/lanes';
export {
  combiningTree,
  heldPoint,
  levelSignal,
  nodeProgress,
  nodesOf,
  progressOf,
  tasksOf,
  type Progress,
  type Task,
  type TreeNode,
} from './instruments/shares';
export { remainingSignal, routineName, routineSignal } from './instruments/signals';
export {
  architectureOf,
  indices,
  partnersOf,
  type Architecture,
  type FapParameters,
} from './parameters';
