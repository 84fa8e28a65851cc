import { readFile } from 'node:fs/promises';
import { buildModel } from '../../build/model';
import { configure, type Configuration } from '../../cores/configuration';
import { INPUT_NAMES, settingNames } from '../../cores/inputs';
import type { Result } from '../../cores/operation';
import { resultText, sameResults, simulate, type Report } from '../../cores/simulate';
import { InputError } from '../../input/input-error';
import {
  addJsonFlag,
  describeDesign,
  EXIT,
  printJson,
  printTable,
  reportProgress,
  type CommandSpec,
  type Invocation,
} from '../command';
import { readInputFile } from '../files';

const MAX_CYCLE_LIMIT = 2_000_000_000;

const append = (value: string, earlier?: string): string =>
  earlier === undefined ? value : `${earlier},${value}`;

function readConfiguration(invocation: Invocation): Configuration {
  const inputs = invocation.given(INPUT_NAMES);
  if ('program' in inputs) inputs.program = readInputFile(inputs.program);
  const settings = { ...invocation.givenParameters(), ...invocation.given(['op']), ...inputs };
  const configuration = configure(invocation.core, settings, invocation.sources);
  const { id, inputs: specs } = configuration.operation;
  const taken = specs.flatMap(settingNames);
  const stray = Object.keys(inputs).find((name) => !taken.includes(name));
  if (stray) {
    const flags = taken.map((name) => `--${name}`).join(', ');
    throw new InputError(`The operation ${id} has no input --${stray}. It takes ${flags}.`);
  }
  return configuration;
}

function printAsJson({ core, parameters, operation }: Configuration, report: Report): void {
  const { cycles, totalCycles, matchesReference } = report;
  const results = report.results.map((result) => resultText(result, operation.resultBits));
  printJson({
    core: core.id,
    parameters,
    op: operation.id,
    cycles,
    totalCycles,
    matchesReference,
    result: results[0],
    ...(results.length > 1 && { results }),
  });
}

function resultRows(results: readonly Result[], bits: number, title: string): string[][] {
  return results.flatMap((result, index) => {
    const name = results.length > 1 ? `${title} ${index + 1}` : title;
    const text = resultText(result, bits);
    if ('value' in text) return [[name, text.value]];
    if (text.infinity) return [[name, 'the point at infinity']];
    return [
      [`${name} x`, `${text.x}`],
      [`${name} y`, `${text.y}`],
    ];
  });
}

function verdictOf({ matchesReference, results, expected }: Report): string {
  if (matchesReference !== null) {
    return matchesReference
      ? 'matches the reference arithmetic'
      : 'DIFFERS from the reference arithmetic';
  }
  return `your own program, whose result ${sameResults(results, expected) ? 'is' : 'is not'} k·P`;
}

function printAsText({ core, parameters, operation }: Configuration, report: Report): void {
  printTable([
    ['design', describeDesign(core, parameters)],
    ['operation', operation.label],
    ...resultRows(report.results, operation.resultBits, 'result'),
    ['cycles', `${report.cycles} simulated, ${report.totalCycles} with loading and reading`],
    ['verdict', verdictOf(report)],
  ]);
}

export const run: CommandSpec = {
  name: 'run',
  summary: 'simulate one operation and check its result',
  example: 'run ladder --curve B-163 --stages 3 --k 1f',
  takesCore: true,
  define(command) {
    command
      .option('--op <name>', 'the operation; "curvescope list" names them')
      .option('--a <hex>', 'the first operand')
      .option('--b <hex>', 'the second operand')
      .option('--k <hex>', 'the scalar; repeat it for parallel processors', append)
      .option('--k-dec <digits>', 'the scalar in decimal', append)
      .option('--k-bin <digits>', 'the scalar in binary', append)
      .option('--x <hex>', "the point's x (default: the curve's base point)")
      .option('--y <hex>', "the point's y")
      .option('--point <hex>', 'the point in SEC 1 form, compressed or not')
      .option('--program <file>', 'assembly for a programmable core')
      .option('--cycle-limit <count>', 'give up after this many cycles');
    addJsonFlag(command);
  },
  async run(invocation) {
    const configuration = readConfiguration(invocation);
    const cycleLimit = invocation.integer('cycle-limit', 1, MAX_CYCLE_LIMIT);
    for (const warning of configuration.warnings) console.error(`warning: ${warning}`);
    const hardware = configuration.design.hardware();
    const model = await buildModel(hardware, invocation.sources, { onProgress: reportProgress });
    const { report } = await simulate(configuration, await readFile(model), { cycleLimit });

    (invocation.has('json') ? printAsJson : printAsText)(configuration, report);
    if (report.matchesReference !== false) return EXIT.done;
    const expected = resultRows(report.expected, configuration.operation.resultBits, 'expected');
    console.error("error: the hardware's result differs from the reference arithmetic.");
    for (const row of expected) console.error(row.join('  '));
    return EXIT.failed;
  },
};
