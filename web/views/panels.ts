/** The tabs of the main panel: those that the instruments allow, and the core's own. */
import { lazy, type ComponentType } from 'react';
import { baseOf, type Configuration, type Instruments } from '#design';
import type { Panel, ViewProps } from '#state';

type CorePanels = readonly Panel[] | ((configuration: Configuration) => readonly Panel[]);

interface SharedPanel extends Panel {
  suits(instruments: Partial<Instruments>, configuration: Configuration): boolean;
}

function shared(
  id: string,
  label: string,
  load: () => Promise<{ default: ComponentType<ViewProps> }>,
  suits: SharedPanel['suits'] = () => true,
): SharedPanel {
  return { id, label, Component: lazy(load), suits };
}

/** A curve over a larger field has more points than a plot can tell apart. */
const MAX_PLOTTED_BITS = 12;

function canPlot({ points }: Partial<Instruments>, { operation }: Configuration): boolean {
  const field = operation.inputs.find((input) => input.kind === 'point')?.curve.field;
  return Boolean(points) && field?.kind === 'binary' && field.bits <= MAX_PLOTTED_BITS;
}

const LANES = shared(
  'schedule',
  'Schedule',
  () => import('./schedule/LanesPanel'),
  (has) => Boolean(has.schedule),
);
const SEGMENTS = shared(
  'segments',
  'Segment schedule',
  () => import('./segments/SegmentsPanel'),
  (has) => Boolean(has.segmentMultiplier),
);
const TREE = shared(
  'tree',
  'Recursion',
  () => import('./tree/TreePanel'),
  (has) => Boolean(has.karatsubaTree),
);

const STRUCTURE: readonly SharedPanel[] = [
  shared('datapath', 'Datapath', () => import('./datapath/DatapathPanel')),
  shared('curve', 'Curve', () => import('./curve/CurvePanel'), canPlot),
  shared('source', 'Source', () => import('./source/SourcePanel')),
  shared('power', 'Power', () => import('./power/PowerPanel')),
];

const CORE_PANELS = import.meta.glob<CorePanels>('../cores/*/index.{ts,tsx}', {
  import: 'default',
});

async function panelsOfCore(configuration: Configuration): Promise<readonly Panel[]> {
  const path = `../cores/${baseOf(configuration.core)}/index`;
  const panels = await (CORE_PANELS[`${path}.ts`] ?? CORE_PANELS[`${path}.tsx`])?.();
  return typeof panels === 'function' ? panels(configuration) : (panels ?? []);
}

/** The first is the one that a visitor sees. */
export async function panelsFor(
  configuration: Configuration,
  instruments: Partial<Instruments>,
): Promise<Panel[]> {
  const suitable = ({ suits }: SharedPanel): boolean => suits(instruments, configuration);
  // A run of one product is about its segments; a longer one is about the order of its products.
  const schedules =
    configuration.operation.id === 'mul' ? [SEGMENTS, TREE, LANES] : [LANES, SEGMENTS, TREE];
  return [
    ...schedules.filter(suitable),
    ...(await panelsOfCore(configuration)),
    ...STRUCTURE.filter(suitable),
  ];
}
