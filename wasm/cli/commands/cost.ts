import {
  blockLabels,
  costFor,
  editedFiles,
  estimateOf,
  findOperation,
  OUTSIDE,
  whyNoEstimate,
  type Core,
  type Cost,
  type CostModel,
  type DesignSynthesis,
  type Parameters,
  type SynthesisedCost,
} from '#design';
import type { Sources } from '#sim';
import { cachedSynthesis, rememberDesign, synthesise } from '#tools';
import {
  addJsonFlag,
  describeDesign,
  EXIT,
  printJson,
  printTable,
  reportProgress,
  type CommandSpec,
} from '../command';

function printFigures(model: CostModel | undefined, byOrigin: Record<string, Cost | null>): void {
  const origins = Object.keys(byOrigin).filter((origin) => byOrigin[origin]);
  const costs = origins.flatMap((origin) => byOrigin[origin] ?? []);
  const row = (label: string, figure: (cost: Cost) => number | undefined): (string | number)[] => [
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
    row('Logic delay, ns (no routing)', ({ delayNs }) => delayNs),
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
  summary: 'estimate or synthesise the area and delay that an operation of a design needs',
  example: 'cost ffcp --segments 5 --op kp --synth',
  takesCore: true,
  define(command) {
    command.option('--op <id>', 'the operation whose hardware is counted (default: the first)');
    command.option('--synth', 'also synthesise with Yosys, as is always done for edited RTL');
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
    const estimated = estimateOf({ core, design, sources }, operation)?.cost ?? null;
    const synthesised =
      invocation.has('synth') || !estimated
        ? costFor(await synthesisOf(core, parameters, sources), operation.id)
        : null;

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
        edited: editedFiles(core, sources),
        assumes: model?.assumes ?? null,
        outside: OUTSIDE,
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
      ...(timing ? [['Timing', timingWords.join(', ')]] : []),
      ...(model?.assumes ? [['Assumes', model.assumes]] : []),
      ...OUTSIDE.map((item, index) => [index === 0 ? 'Left outside' : '', item]),
    ]);
    return EXIT.done;
  },
};
