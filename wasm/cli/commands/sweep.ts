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
  withRouting,
  withSynthesis,
  type DesignPoint,
} from '#space';
import { toCsv } from '#space/csv';
import { routeDesign, synthesiseDesign } from '#tools';
import { describeDesign, EXIT, reportProgress, type CommandSpec } from '../command';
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

/** Every row is for one operation: the given one, or else the first design's default. */
function estimateSweep(
  core: Core,
  lists: Record<string, string>,
  givenOp: string | undefined,
  sources: Sources,
): DesignPoint[] {
  const { designs, refused } = expandSweep(core, lists);
  const first = core.design(designs[0], sources);
  const op = givenOp?.toLowerCase() ?? first.operations[0].id;
  const points = designs.flatMap(
    (parameters) => estimatePoint(core, parameters, op, sources) ?? [],
  );
  if (points.length === 0) findOperation(first, op);
  const without = designs.length - points.length;
  reportLeftOut(without > 0 ? new Map([...refused, [`no operation ${op}.`, without]]) : refused);
  return points;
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
    const points = estimateSweep(
      core,
      listsFor(core, invocation.givenParameters()),
      invocation.text('op'),
      sources,
    );
    const reason = whyNoEstimate(core, sources);
    if (reason) console.error(`${reason}, so the figures come from Yosys and simulation.`);
    if (invocation.has('synth') || reason || device) return printMeasured(points, sources, device);
    process.stdout.write(toCsv(designTable(points)));
    return EXIT.done;
  },
};
