import { once } from '#base';
import { curveOf, type Core, type Design, type PluggedMultiplier } from '#design';
import {
  fieldMultiplier,
  HARB,
  pluggedMultiplier,
  pointCoreProtocol,
  pointCoreSafeguards,
  sum,
} from '#lib';
import { BINARY_CURVES, type BinaryCurve } from '#math';
import type { Sources } from '#sim';
import constants from './constants.json' with { type: 'json' };
import { aroundMultiplier, costModelOf } from './cost';
import { hardwareOf } from './hardware';
import { instrumentsOf } from './instruments';
import { operationsOf } from './operations';
import { PARAMETERS, type LadderParameters } from './parameters';
import { cascadeStride } from './plan/cascade';
import { compile, listingFiles } from './plan/compile';
import { loadingOf } from './plan/loading';
import { chainsSquarers } from './plan/machine';

const PAPER_NOTICE =
  'With the schedule of the paper, the cycle count reveals the length of the scalar and how often its bits change.';

function design(
  parameters: LadderParameters,
  sources: Sources,
  plugged?: PluggedMultiplier,
): Design {
  const { multipliers, cascade, segments, schedule } = parameters;
  const curve = curveOf<BinaryCurve>(parameters);
  const { field } = curve;
  const skipsZeros = schedule === 'paper';
  const chained = chainsSquarers(multipliers, plugged ? plugged.interval === 1 : segments === 1);
  const [before, after] = aroundMultiplier(field, chained).map((terms) =>
    sum(Object.values(terms)),
  );
  const multiplier = plugged
    ? pluggedMultiplier(plugged, false)
    : fieldMultiplier({ ...parameters, field, before, after });
  const { latency, interval } = multiplier;
  const stride = cascadeStride(field, cascade, multiplier.levels);
  const listings = listingFiles(parameters);
  const compiled = once(() =>
    compile(parameters, sources, field.bits, { multipliers, latency, interval, cascade, stride }),
  );
  const loading = loadingOf(curve, parameters.protect, () => compiled().listings);

  return {
    operations: operationsOf(curve, skipsZeros, loading, () => compiled().schedules),
    protocol: pointCoreProtocol(loading),
    safeguards: async () => pointCoreSafeguards(curve, loading),
    contracts: async () =>
      (await import('./contracts')).contractsOf(field, multiplier, cascade, stride),
    notices: skipsZeros ? [PAPER_NOTICE] : [],
    hardware: () => hardwareOf(field, multiplier, skipsZeros, () => compiled().store()),
    costModel: () => costModelOf(field, compiled(), multiplier, { chained, skipsZeros }),
    keyModel: skipsZeros
      ? undefined
      : async () =>
          (await import('./instruments/key-model')).keyModelOf(
            curve,
            compiled().schedules,
            loading.constants(),
          ),
    async audit(run, inputs) {
      const { auditOf } = await import('./instruments/audit');
      return auditOf(compiled().store(), { curve, loading, listings }, run, inputs);
    },
    instruments: (op) => instrumentsOf(compiled().store(), op, { curve, multiplier, listings }),
  };
}

const ladder: Core<LadderParameters> = {
  id: 'ladder',
  title: 'Montgomery ladder',
  summary:
    'Multiplies a point by a scalar, with one addition and one doubling for every key bit. Its microcode is scheduled afresh for each multiplier that you choose.',
  papers: [HARB],
  parameters: PARAMETERS,
  presets: [
    { id: 'default', label: 'Least area × time', settings: {} },
    { id: 'harb', label: 'Harb et al. 2019', settings: { schedule: 'paper' } },
    { id: 'toy', label: 'Smallest field: 5 bits', settings: { curve: 'toy5' } },
    { id: 'small', label: 'Least area: 8 segments', settings: { segments: 8 } },
    {
      id: 'three-multipliers',
      label: 'Least time: 3 multipliers',
      settings: { stages: 1, multipliers: 3, cascade: 8 },
    },
    { id: 'protected', label: 'Least leakage: full protection', settings: { protect: 'full' } },
  ],
  constants,
  catalogue: [
    {
      curve: BINARY_CURVES.map(({ name }) => name),
      segments: [1, 2, 3, 4, 5, 6, 7, 8],
      stages: [1, 2, 3, 4, 5, 6],
    },
    { curve: BINARY_CURVES.map(({ name }) => name), protect: ['coordinates', 'full'] },
  ],
  multiplierParameters: ['segments', 'stages', 'method', 'threshold', 'schedule'],
  design,
  literature: () => import('./published'),
};

export default ladder;
