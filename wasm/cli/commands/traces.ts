import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, quote } from '#base';
import { simulate, type Configuration } from '#design';
import {
  MAX_NOISE,
  phaseIds,
  requireFileFits,
  Tracer,
  variableInputs,
  writeTraceFile,
  type PowerTrace,
  type TraceSet,
} from '#leakage';
import { withScratchFolder } from '#tools';
import { EXIT, type CommandSpec, type Invocation } from '../command';
import { reportFault } from '../fault';
import { newFile } from '../files';
import { addInputFlags, readConfiguration } from '../input-flags';
import { modelFor } from '../models';
import { shareOut } from '../parallel/share-out';
import { occasionalProgress } from '../progress';
import { TraceSpool } from '../trace-spool';

const MAX_COUNT = 10_000_000;

const counted = (count: number): string => count.toLocaleString('en');

function readSet(invocation: Invocation, { operation }: Configuration): TraceSet {
  const choices = [...variableInputs(operation), 'none'];
  const vary = invocation.text('vary')?.toLowerCase() ?? choices[0];
  if (!choices.includes(vary))
    throw new InputError(`--vary must be one of ${choices.join(', ')} here, not ${quote(vary)}.`);
  const againstFixed = invocation.has('against-fixed');
  if (againstFixed && vary === 'none')
    throw new InputError('--against-fixed needs an input to vary.');
  const flags = { k: ['k', 'k-dec', 'k-bin'], point: ['x', 'y', 'point'] }[vary] ?? [vary];
  const overruled = flags.find((flag) => vary !== 'none' && invocation.has(flag));
  const isKeyUnused = invocation.has('key') && !invocation.has('vary');
  if (!againstFixed && (overruled || isKeyUnused)) {
    throw new InputError(
      `--${overruled ?? 'key'} would go unused, as ${vary} is drawn afresh for each trace. Name another input with --vary, or add --against-fixed.`,
    );
  }
  const noise = invocation.text('noise') ?? '0';
  if (!/^(\d+\.?\d*|\.\d+)$/.test(noise) || Number(noise) > MAX_NOISE)
    throw new InputError(`--noise must be a number from 0 to ${MAX_NOISE}, such as 2.5.`);
  return {
    ...{ vary, againstFixed, noise: Number(noise), block: invocation.text('block') },
    seed: invocation.integer('seed', 0, Number.MAX_SAFE_INTEGER) ?? 1,
    keepsEntropy: invocation.has('entropy'),
  };
}

async function record(
  tracer: Tracer,
  model: Uint8Array,
  count: number,
  spool: TraceSpool,
): Promise<void> {
  const report = occasionalProgress();
  let done = 0;
  await shareOut<PowerTrace>({
    configuration: tracer.configuration,
    task: { kind: 'traces', model, set: tracer.set },
    here: (indices) => tracer.recordEach(indices),
    end: () => count,
    onResults(first, traces) {
      traces.forEach((trace, offset) => spool.add(first + offset, trace));
      requireFileFits(count, spool.cycles, tracer.configuration.operation.resultBits);
      report(`${counted((done += traces.length))} of ${counted(count)} traces`);
    },
  });
}

export const traces: CommandSpec = {
  name: 'traces',
  summary: 'write simulated power traces as a NumPy file',
  example: 'traces ladder --count 1000 --vary point --k 1f --noise 10 --out traces.npz',
  takesCore: true,
  define(command) {
    command
      .requiredOption('--count <n>', 'how many traces')
      .requiredOption('--out <file>', 'a new .npz file')
      .option(
        '--vary <input>',
        'what is random in each trace: k, point, a, b or none (default: the first input)',
      )
      .option('--against-fixed', 'every other trace, from the first, keeps the given value')
      .option(
        '--noise <sigma>',
        'the standard deviation of Gaussian noise, in toggles (default: 0)',
      )
      .option('--seed <n>', 'of the inputs and the noise (default: 1)')
      .option('--block <id>', 'count only this block, as "cost" names it');
    addInputFlags(command);
  },
  async run(invocation) {
    const configuration = readConfiguration(invocation);
    const { core, design, sources, operation } = configuration;
    const count = invocation.integer('count', 1, MAX_COUNT)!;
    const set = readSet(invocation, configuration);
    const out = newFile(invocation.text('out')!);
    requireFileFits(count, operation.predictCycles?.().totalCycles.min ?? 0, operation.resultBits);
    invocation.warnOfIdleFlags(configuration.parameters);

    const model = await modelFor(core, design.hardware(), sources);
    const tracer = await Tracer.load(configuration, model, set);
    const { report } = await simulate(configuration, model);
    if (report.matchesReference === false) {
      console.error("error: no traces were made, as the hardware's result is wrong.");
      reportFault(core, report.fault!);
      return EXIT.failed;
    }
    const cycles = await withScratchFolder(async (folder) => {
      const spool = new TraceSpool(join(folder, 'traces'));
      try {
        await record(tracer, model, count, spool);
        const phase = phaseIds(spool.phases, spool.cycles);
        const pieces = writeTraceFile({ operation, count, phase, rows: spool.rows() });
        // The file holds the scalars.
        const mode = invocation.has('key') ? 0o600 : undefined;
        await writeFile(out, pieces, { flag: 'wx', mode }).catch(async (error) => {
          if (error.code !== 'EEXIST') await rm(out, { force: true });
          throw error;
        });
        return spool.cycles;
      } finally {
        spool.close();
      }
    });
    const bits = tracer.registers.reduce((sum, { width }) => sum + width, 0);
    console.log(
      `Wrote ${counted(count)} traces of ${counted(cycles)} cycles to ${out}: the simulated toggles of ${counted(bits)} register bits.`,
    );
    if (invocation.has('key')) console.error(`${out} holds the key, so only you may read it.`);
    return EXIT.done;
  },
};
