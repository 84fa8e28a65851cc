import { synthesiseDesign } from '../../build/known-syntheses';
import { findOperation } from '../../cores/configuration';
import type { Core } from '../../cores/descriptor';
import { toCsv } from '../../cores/space/csv';
import { estimatePoint, withSynthesis, type DesignPoint } from '../../cores/space/points';
import { expandSweep } from '../../cores/space/sweep';
import { designTable } from '../../cores/space/table';
import { InputError } from '../../input/input-error';
import type { Sources } from '../../sim/types';
import { describeDesign, EXIT, reportProgress, type CommandSpec } from '../command';

/** Each takes seconds to minutes. */
const MAX_SYNTHESES = 500;
const REASONS_SHOWN = 5;

function reportLeftOut(reasons: ReadonlyMap<string, number>): void {
  for (const [reason, count] of [...reasons].slice(0, REASONS_SHOWN)) {
    console.error(`Left out ${count === 1 ? '1 design' : `${count} designs`}: ${reason}`);
  }
  if (reasons.size > REASONS_SHOWN) {
    console.error(`Left out more designs for ${reasons.size - REASONS_SHOWN} other reasons.`);
  }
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

/** Prints each row as it is ready. A design that Yosys fails on keeps its estimate. */
async function printSynthesised(points: DesignPoint[], sources: Sources): Promise<number> {
  if (points.length > MAX_SYNTHESES) {
    throw new InputError(`--synth takes at most ${MAX_SYNTHESES} designs, not ${points.length}.`);
  }
  let status: number = EXIT.done;
  for (const [index, point] of points.entries()) {
    const { core, parameters } = point;
    reportProgress(
      `Synthesising ${index + 1} of ${points.length}: ${describeDesign(core, parameters)}`,
    );
    const cost = await synthesiseDesign(core, parameters, sources).catch((error: Error) => {
      console.error(`error: ${error.message}`);
      status = EXIT.failed;
      return undefined;
    });
    process.stdout.write(toCsv(designTable([withSynthesis(point, cost)]), { header: index === 0 }));
  }
  return status;
}

export const sweep: CommandSpec = {
  name: 'sweep',
  summary: 'print cycles and cost as CSV, for parameters given as lists a,b,c or ranges a..b',
  example: 'sweep ffcp --segments 2..8 --stages 1,3',
  takesCore: true,
  define(command) {
    command.option('--op <id>', 'the operation whose cycles are counted');
    command.option('--synth', 'synthesise every design with Yosys');
  },
  async run(invocation) {
    const { core, sources } = invocation;
    const points = estimateSweep(
      core,
      invocation.givenParameters(),
      invocation.text('op'),
      sources,
    );
    if (invocation.has('synth')) return printSynthesised(points, sources);
    process.stdout.write(toCsv(designTable(points)));
    return EXIT.done;
  },
};
