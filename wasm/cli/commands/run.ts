import {
  isByHand,
  resultText,
  sameResults,
  simulate,
  type Configuration,
  type Report,
  type Result,
} from '#design';
import { RunStopped, type Run } from '#sim';
import {
  addJsonFlag,
  describeDesign,
  EXIT,
  printJson,
  printTable,
  type CommandSpec,
} from '../command';
import { addDumpFlags, readDumpRequest, writeDump, writeDumpOfStopped } from '../dump';
import { faultAsJson, reportFault } from '../fault';
import { addInputFlags, readConfiguration } from '../input-flags';
import { modelFor, reportPrinted } from '../models';
import { portChanges } from '../ports-table';

const MAX_CYCLE_LIMIT = 2_000_000_000;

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
    ...(report.fault && { fault: faultAsJson(core, report.fault) }),
  });
}

function printPorts(
  { core, parameters, operation }: Configuration,
  run: Run,
  asJson: boolean,
): void {
  const changes = portChanges(run);
  const { totalCycles } = run;
  const cycles = { cycles: totalCycles, totalCycles, matchesReference: null, result: null };
  if (asJson) return printJson({ core: core.id, parameters, op: operation.id, ...cycles, changes });
  const rows = changes.map(({ cycle, ports }) => [cycle, ...Object.values(ports)]);
  printTable([['cycle', ...Object.keys(changes[0].ports)], ...rows]);
}

function resultRows(results: readonly Result[], bits: number, title: string): string[][] {
  return results.flatMap((result, index) => {
    const name = results.length > 1 ? `${title} ${index + 1}` : title;
    const text = resultText(result, bits);
    if ('value' in text) return [[name, text.value]];
    if ('valid' in text) return [[name, `the signature is ${text.valid ? 'valid' : 'NOT valid'}`]];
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
    addInputFlags(command);
    command.option('--cycle-limit <count>', 'stop after this many cycles; --vcd then ends there');
    addDumpFlags(command);
    addJsonFlag(command);
  },
  async run(invocation) {
    const configuration = readConfiguration(invocation);
    const cycleLimit = invocation.integer('cycle-limit', 1, MAX_CYCLE_LIMIT);
    const dump = readDumpRequest(invocation);
    invocation.warnOfIdleFlags(configuration.parameters);
    for (const warning of configuration.warnings) console.error(`warning: ${warning}`);
    const hardware = configuration.design.hardware();
    const model = await modelFor(configuration.core, hardware, invocation.sources);
    const options = { cycleLimit, onPrint: reportPrinted };
    const { run, report } = await simulate(configuration, model, options).catch(
      async (error: unknown) => {
        if (dump && error instanceof RunStopped)
          await writeDumpOfStopped(error.run, hardware.top, dump);
        throw error;
      },
    );
    if (dump) await writeDump(run, hardware.top, dump);

    if (isByHand(configuration.operation)) printPorts(configuration, run, invocation.has('json'));
    else (invocation.has('json') ? printAsJson : printAsText)(configuration, report);
    if (report.matchesReference !== false) return EXIT.done;
    const expected = resultRows(report.expected, configuration.operation.resultBits, 'expected');
    console.error("error: the hardware's result differs from the reference arithmetic.");
    for (const row of expected) console.error(row.join('  '));
    reportFault(configuration.core, report.fault!);
    return EXIT.failed;
  },
};
