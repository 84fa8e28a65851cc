import { availableParallelism } from 'node:os';
import PQueue from 'p-queue';
import { InputError } from '#base';
import {
  findOperation,
  isByHand,
  overflowWords,
  whyNoEstimate,
  type Core,
  type Device,
} from '#design';
import type { Sources } from '#sim';
import {
  designTable,
  estimatePoint,
  expandSweep,
  type Sweep,
  withRouting,
  withSynthesis,
  type DesignPoint,
} from '#space';
import { toCsv } from '#space/csv';
import { routeDesign, synthesiseDesign } from '#tools';
import { describeDesign, EXIT, reportProgress, type CommandSpec } from '../command';
import { estimateTable, type Estimates } from '../parallel/estimates';
import { addRoutingFlags, deviceToRoute } from '../routing';

/** Each takes seconds to minutes. */
const MAX_SYNTHESES = 500;
/** Each takes minutes to an hour. */
const MAX_ROUTINGS = 50;
const REASONS_SHOWN = 5;

function reportLeftOut(reasons: ReadonlyMap<string, number>): void {
  for (const [reason, count] of [...reasons].slice(0, REASONS_SHOWN)) {
    console.error(`Left out ${count === 1 ? '1 design' : `${count} designs`}: ${reason}`);
  }
  if (reasons.size > REASONS_SHOWN) {
    console.error(`Left out more designs for ${reasons.size - REASONS_SHOWN} other reasons.`);
  }
}

/** With no list on the command line, a design of a person's own is swept over the values in its core.yaml. */
function listsFor({ own, catalogue }: Core, given: Record<string, string>): Record<string, string> {
  const hasList = Object.entries(given).some(
    ([name, text]) => name !== 'poly' && /,|\.\./.test(text),
  );
  if (!own || hasList) return given;
  const lists = Object.entries(catalogue![0]).map(([name, values]) => [name, values.join()]);
  return { ...Object.fromEntries(lists), ...given };
}

/** Throws if no design has the operation. @param rows how many have it. */
function reportSweep(
  { core, sources, designs, op }: Estimates,
  { refused }: Sweep,
  rows: number,
): void {
  if (rows === 0) findOperation(core.design(designs[0], sources), op);
  const without = designs.length - rows;
  reportLeftOut(without > 0 ? new Map([...refused, [`no operation ${op}.`, without]]) : refused);
}

/** A design that a tool fails on keeps its estimate, if it has one. */
async function measure(
  point: DesignPoint,
  sources: Sources,
  device: Device | undefined,
): Promise<[DesignPoint, fault?: string]> {
  const { core, parameters, op } = point;
  try {
    const subject = { core, parameters, sources };
    const routing =
      device && (await routeDesign({ ...subject, device }, { onProgress: reportProgress }));
    if (routing?.fits === false) {
      console.error(`${describeDesign(core, parameters)} does not fit. ${overflowWords(routing)}`);
      if (!point.whyNoEstimate) return [withRouting(point, routing)];
    }
    const synthesis = await synthesiseDesign(core, parameters, sources);
    const measured = withRouting(withSynthesis(point, synthesis), routing);
    const hasCycles = !isByHand(findOperation(core.design(parameters, sources), op));
    if (!hasCycles || !Number.isNaN(measured.counts.cycles.mean)) return [measured];
    return [measured, `${op} gives a wrong result or none, so it has no cycles. "run" shows why.`];
  } catch (error) {
    return [point, (error as Error).message];
  }
}

/** Works on every processor, and prints each row once it and those before it are ready. */
async function printMeasured(
  points: DesignPoint[],
  sources: Sources,
  device: Device | undefined,
): Promise<number> {
  const [most, does, doing] = device
    ? [MAX_ROUTINGS, 'routes', 'Routing']
    : [MAX_SYNTHESES, 'synthesises', 'Synthesising'];
  if (points.length > most)
    throw new InputError(`A sweep ${does} at most ${most} designs, not ${points.length}.`);
  let status: number = EXIT.done;
  const queue = new PQueue({ concurrency: availableParallelism() });
  const rows = points.map((point, index) =>
    queue.add(() => {
      const name = describeDesign(point.core, point.parameters);
      reportProgress(`${doing} ${index + 1} of ${points.length}: ${name}`);
      return measure(point, sources, device);
    }),
  );
  for (const [index, measured] of rows.entries()) {
    const [row, fault] = await measured;
    if (fault) {
      console.error(`error: ${describeDesign(row.core, row.parameters)}: ${fault}`);
      status = EXIT.failed;
    }
    process.stdout.write(toCsv(designTable([row], Boolean(device)), { header: index === 0 }));
  }
  return status;
}

export const sweep: CommandSpec = {
  name: 'sweep',
  summary: 'print cycles and cost as CSV, for parameters given as lists a,b,c or ranges a..b',
  example: 'sweep ffcp --segments 2..8 --stages 1,3',
  takesCore: true,
  define(command) {
    command.option('--op <id>', 'the operation whose cycles and hardware are counted');
    command.option(
      '--synth',
      'synthesise every design with Yosys, as is always done for edited RTL',
    );
    addRoutingFlags(command);
  },
  async run(invocation) {
    const { core, sources } = invocation;
    const device = deviceToRoute(invocation);
    const expanded = expandSweep(core, listsFor(core, invocation.givenParameters()));
    const { designs } = expanded;
    // Every row is for one operation.
    const op =
      invocation.text('op')?.toLowerCase() ?? core.design(designs[0], sources).operations[0].id;
    const estimates = { core, sources, designs, op };
    const reason = whyNoEstimate(core, sources);
    if (invocation.has('synth') || reason || device) {
      const points = designs.flatMap((each) => estimatePoint(core, each, op, sources) ?? []);
      reportSweep(estimates, expanded, points.length);
      if (reason) console.error(`${reason}, so the figures come from Yosys and simulation.`);
      return printMeasured(points, sources, device);
    }
    const table = await estimateTable(estimates);
    reportSweep(estimates, expanded, table.rows.length);
    process.stdout.write(toCsv(table));
    return EXIT.done;
  },
};
