import { synthesiseDesign } from '../../build/known-syntheses';
import { cachedSynthesis } from '../../build/synthesis';
import {
  estimateCost,
  type Cost,
  type CostModel,
  type SynthesisedCost,
} from '../../cores/cost-model';
import {
  addJsonFlag,
  describeDesign,
  EXIT,
  printJson,
  printTable,
  reportProgress,
  type CommandSpec,
} from '../command';

function printFigures(model: CostModel, costs: readonly Cost[]): void {
  const row = (label: string, figure: (cost: Cost) => number | undefined): (string | number)[] => [
    label,
    ...costs.map((each) => figure(each) ?? '-'),
  ];
  printTable([
    ['', ...['estimated', 'synthesised'].slice(0, costs.length)],
    row('6-input LUTs', ({ lut6 }) => lut6),
    ...model.blocks.map(({ label }, index) =>
      row(`  ${label}`, ({ blocks }) => blocks[index].lut6),
    ),
    row('4-input LUTs', ({ lut4 }) => lut4),
    row('Flip-flops', ({ flipFlops }) => flipFlops),
    row('Memory bits', ({ memoryBits }) => memoryBits),
    row('Logic delay, ns (no routing)', ({ delayNs }) => delayNs),
    ...(model.multiplier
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

export const cost: CommandSpec = {
  name: 'cost',
  summary: 'estimate or synthesise the area and delay of a design',
  example: 'cost ffcp --segments 5 --synth',
  takesCore: true,
  define(command) {
    command.option('--synth', 'also synthesise with Yosys');
    addJsonFlag(command);
  },
  async run(invocation) {
    const { core, sources } = invocation;
    const parameters = invocation.parameters();
    invocation.warnOfIdleFlags(parameters);
    const design = core.design(parameters, sources);
    const model = design.costModel();
    const estimated = estimateCost(model, core.constants);
    let synthesised = invocation.has('synth') ? await cachedSynthesis(design, sources) : null;
    if (invocation.has('synth') && !synthesised) {
      reportProgress('Yosys is synthesising the design');
      synthesised = await synthesiseDesign(core, parameters, sources);
    }

    const timing = Object.fromEntries(design.operations.map(({ id, timing }) => [id, timing]));
    if (invocation.has('json')) {
      printJson({
        core: core.id,
        parameters,
        estimated,
        synthesised,
        outside: model.outside,
        timing,
      });
      return EXIT.done;
    }
    console.log(`${describeDesign(core, parameters)}\n`);
    printFigures(model, synthesised ? [estimated, synthesised] : [estimated]);
    console.log();
    printTable([
      ...(synthesised ? synthesisRows(synthesised) : []),
      [
        'Timing',
        Object.entries(timing)
          .map((entry) => entry.join(' '))
          .join(', '),
      ],
      ...model.outside.map((item, index) => [index === 0 ? 'Left outside' : '', item]),
    ]);
    return EXIT.done;
  },
};
