import {
  areaOf,
  blockLabels,
  costFor,
  editedFiles,
  estimateOf,
  findOperation,
  outsideOf,
  usesBlocks,
  whyNoEstimate,
  type Core,
  type Cost,
  type CostModel,
  type DesignSynthesis,
  type Parameters,
  type SynthesisedCost,
} from '#design';
import type { Sources } from '#sim';
import { estimatePeriod } from '#space';
import { cachedSynthesis, rememberDesign, routeDesign, synthesise } from '#tools';
import {
  addJsonFlag,
  describeDesign,
  EXIT,
  printJson,
  printTable,
  reportProgress,
  type CommandSpec,
} from '../command';
import { addRoutingFlags, deviceToRoute, routingRows } from '../routing';

/** The period is an estimate whatever the origin of the rest. */
type Timed<C extends Cost = Cost> = C & { readonly periodNs: number };

function printFigures(model: CostModel | undefined, byOrigin: Record<string, Timed | null>): void {
  const origins = Object.keys(byOrigin).filter((origin) => byOrigin[origin]);
  const costs = origins.flatMap((origin) => byOrigin[origin] ?? []);
  const row = (label: string, figure: (cost: Timed) => number | undefined): (string | number)[] => [
    label,
    ...costs.map((each) => figure(each) ?? '-'),
  ];
  printTable([
    ['', ...origins],
    row('6-input LUTs', ({ lut6 }) => lut6),
    ...blockLabels(model, costs[0]).map(({ label }, index) =>
      row(`  ${label}`, ({ blocks }) => blocks[index].lut6),
    ),
    row('4-input LUTs', ({ lut4 }) => lut4),
    row('Flip-flops', ({ flipFlops }) => flipFlops),
    row('Memory bits', ({ memoryBits }) => memoryBits),
    ...(costs.some(usesBlocks)
      ? [
          row('DSP blocks', ({ dsp }) => dsp),
          row('Block RAMs', ({ blockRams }) => blockRams),
          row('Area with those as LUTs, as charted', areaOf),
        ]
      : []),
    row('Logic delay, ns (no routing)', ({ delayNs }) => delayNs),
    row('Clock period, ns, estimated from that', ({ periodNs }) => periodNs),
    ...(model?.multiplier
      ? [
          row('AND gates in a multiplier', ({ multiplier }) => multiplier?.and),
          row('XOR gates in a multiplier', ({ multiplier }) => multiplier?.xor),
        ]
      : []),
  ]);
}

function synthesisRows({ gates, criticalPath, underused }: SynthesisedCost): string[][] {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  return [
    ['2-input gates', `${gates.toLocaleString('en')} (synthesised)`],
    ['Critical path', `${criticalPath.from} to ${criticalPath.to}`],
    [
      'Under-used LUTs',
      `${percent(underused.lut6)} of 6-input, ${percent(underused.lut4)} of 4-input`,
    ],
  ];
}

async function synthesisOf(
  core: Core,
  parameters: Parameters,
  sources: Sources,
): Promise<DesignSynthesis> {
  const design = core.design(parameters, sources);
  const known = await cachedSynthesis(design, sources);
  if (known) return known;
  reportProgress('Yosys is synthesising the design');
  const synthesis = await synthesise(design, sources);
  await rememberDesign(core, parameters);
  return synthesis;
}

export const cost: CommandSpec = {
  name: 'cost',
  summary: 'estimate, synthesise or route the area and time that an operation of a design needs',
  example: 'cost ffcp --segments 5 --op kp --synth',
  takesCore: true,
  define(command) {
    command.option('--op <id>', 'the operation whose hardware is counted (default: the first)');
    command.option('--synth', 'also synthesise with Yosys, as is always done for edited RTL');
    addRoutingFlags(command);
    addJsonFlag(command);
  },
  async run(invocation) {
    const { core, sources } = invocation;
    const parameters = invocation.parameters();
    invocation.warnOfIdleFlags(parameters);
    const design = core.design(parameters, sources);
    const operation = findOperation(design, invocation.text('op'));
    const model = design.costModel?.(operation.id);
    const reason = whyNoEstimate(core, sources);
    if (reason) console.error(`${reason}, so there is no estimate.`);
    const device = deviceToRoute(invocation);
    const timed = <C extends Cost>(cost: C): Timed<C> => ({
      ...cost,
      periodNs: Number(estimatePeriod(core, cost).toFixed(2)),
    });
    const estimate = estimateOf({ core, design, sources }, operation);
    const estimated = estimate && timed(estimate.cost);
    const synthesised =
      invocation.has('synth') || !estimated
        ? timed(costFor(await synthesisOf(core, parameters, sources), operation.id))
        : null;
    const routed =
      device &&
      (await routeDesign({ core, parameters, sources, device }, { onProgress: reportProgress }));

    // Whether an edit keeps the timing independent of the inputs is not known.
    const timing =
      estimated && Object.fromEntries(design.operations.map(({ id, timing }) => [id, timing]));
    if (invocation.has('json')) {
      printJson({
        core: core.id,
        parameters,
        op: operation.id,
        estimated,
        synthesised,
        routed,
        edited: editedFiles(core, sources),
        assumes: model?.assumes ?? null,
        outside: outsideOf(model),
        timing,
      });
      return EXIT.done;
    }
    console.log(`${describeDesign(core, parameters)}\n${operation.label}\n`);
    printFigures(model, { estimated, synthesised });
    console.log();
    const timingWords = Object.entries(timing ?? {}).map((entry) => entry.join(' '));
    printTable([
      ...(synthesised ? synthesisRows(synthesised) : []),
      ...(routed ? routingRows(routed, estimate?.counts.totalCycles.mean) : []),
      ...(timing ? [['Timing', timingWords.join(', ')]] : []),
      ...(model?.assumes ? [['Assumes', model.assumes]] : []),
      ...outsideOf(model).map((item, index) => [index === 0 ? 'Left outside' : '', item]),
    ]);
    return EXIT.done;
  },
};
