/** `npm run refit -- [core…]`: fits each core's cost constants to Yosys and shows what is left. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Command } from 'commander';
import { InputError } from '#base';
import { describeDesign, printTable, reportFailure, reportProgress } from '#cli';
import { loadAllCores, loadCore } from '#cores';
import {
  chosenParameters,
  costFor,
  estimateCost,
  fingerprintOf,
  presetsOf,
  resolveParameters,
  type Core,
  type CostConstants,
  type Parameters,
  type SynthesisedCost,
} from '#design';
import type { Sources } from '#sim';
import {
  CHECKED_FIGURES,
  errorSummary,
  fitConstants,
  longestPath,
  MAX_TRAINING_SIZE,
  relativeError,
  TRAINING_SIZE,
  trainingSet,
  type Observation,
} from '#space';
import { compilationOf, endOnSignals, PACKAGE_ROOT, readSources, synthesise } from '#tools';

interface Sample extends Observation {
  readonly parameters: Parameters;
  readonly op: string;
  readonly synthesised: SynthesisedCost;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function residual(estimated: number, synthesised: number): string {
  if (estimated === synthesised) return String(synthesised);
  const error = Math.round(100 * relativeError(estimated, synthesised));
  return `${estimated}/${synthesised}${synthesised ? ` ${error > 0 ? '+' : ''}${error}%` : ''}`;
}

function printResiduals(core: Core, samples: readonly Sample[], constants: CostConstants): void {
  const fitted = samples.map((sample) => ({
    ...sample,
    estimated: estimateCost(sample.model, constants),
  }));
  const section = (
    title: string,
    cells: (sample: (typeof fitted)[number]) => string[],
    head: string[],
  ): void => {
    console.log(`\n${title}`);
    printTable([['#', ...head], ...fitted.map((sample, index) => [index + 1, ...cells(sample)])]);
  };
  const blockIds = [...new Set(samples.flatMap(({ model }) => model.blocks.map(({ id }) => id)))];

  section(
    'Designs',
    ({ parameters, op }) => [
      op,
      describeDesign(core, chosenParameters(core.parameters, parameters)),
    ],
    ['op', ''],
  );
  for (const figure of ['lut6', 'lut4', 'flipFlops'] as const) {
    section(
      `${figure}, estimated/synthesised`,
      ({ estimated, synthesised }) => [
        residual(estimated[figure], synthesised[figure]),
        ...blockIds.map((id) => {
          const [ours, theirs] = [estimated, synthesised].map(({ blocks }) =>
            blocks.find((block) => block.id === id),
          );
          return ours && theirs ? residual(ours[figure], theirs[figure]) : '-';
        }),
      ],
      ['total', ...blockIds],
    );
  }
  section(
    'delayNs, estimated/synthesised',
    ({ model, estimated, synthesised: { delayNs, criticalPath } }) => [
      residual(estimated.delayNs, delayNs),
      longestPath(model, constants.delayNs),
      `${criticalPath.from} to ${criticalPath.to}`,
    ],
    ['total', 'estimated path', 'synthesised path'],
  );
  console.log('\nError on these designs');
  printTable(
    CHECKED_FIGURES.map((figure) => {
      const { median, worst } = errorSummary(fitted, figure);
      return [figure, `median ${percent(median)}`, `worst ${percent(worst)}`];
    }),
  );
}

/** All that its top modules could instantiate. The generated files are not among the sources. */
async function fingerprintsOf(core: Core, sources: Sources): Promise<Record<string, string>> {
  const files = {};
  for (const { settings } of presetsOf(core)) {
    const design = core.design(resolveParameters(core.parameters, settings), sources);
    Object.assign(files, (await compilationOf(design.hardware(), sources)).files);
  }
  const paths = Object.keys(sources).filter((path) => path in files);
  return Object.fromEntries(paths.map((path) => [path, fingerprintOf(sources[path])]));
}

async function save(core: Core, sources: Sources, constants: CostConstants): Promise<void> {
  const path = join('wasm/cores', core.id, 'constants.json');
  const content = { ...constants, rtl: await fingerprintsOf(core, sources) };
  await writeFile(join(PACKAGE_ROOT, path), `${JSON.stringify(content, null, 2)}\n`);
  console.log(`Wrote ${path}`);
}

/** One for each different set of blocks that the design's operations use. */
async function samplesOf(core: Core, parameters: Parameters, sources: Sources): Promise<Sample[]> {
  const design = core.design(parameters, sources);
  const synthesis = await synthesise(design, sources, { background: true });
  const samples = design.operations.map(({ id: op }) => ({
    parameters,
    op,
    model: design.costModel!(op),
    synthesised: costFor(synthesis, op),
  }));
  const blocksOf = ({ model }: Sample): string => model.blocks.map(({ id }) => id).join();
  return samples.filter(
    (sample) => samples.find((each) => blocksOf(each) === blocksOf(sample)) === sample,
  );
}

async function refit(core: Core, sources: Sources, count: number): Promise<void> {
  const designs = trainingSet(core, sources, count);
  const samples: Sample[] = [];
  for (const [index, parameters] of designs.entries()) {
    reportProgress(`${index + 1} of ${designs.length}: ${describeDesign(core, parameters)}`);
    samples.push(...(await samplesOf(core, parameters, sources)));
  }
  const constants = fitConstants(samples);
  printResiduals(core, samples, constants);
  await save(core, sources, constants);
}

endOnSignals();
await new Command('npm run refit --')
  .argument('[cores...]', 'all, unless named')
  .option('--count <n>', 'how many designs of each core to synthesise', String(TRAINING_SIZE))
  .option('--keep', 'keep the constants, after an edit that leaves the hardware as it was')
  .exitOverride()
  .action(async (ids: string[], options: { count: string; keep?: boolean }) => {
    const count = Number(options.count);
    if (!Number.isInteger(count) || count < 1 || count > MAX_TRAINING_SIZE) {
      throw new InputError(`--count must be a whole number from 1 to ${MAX_TRAINING_SIZE}.`);
    }
    const cores = await (ids.length > 0 ? Promise.all(ids.map(loadCore)) : loadAllCores());
    const sources = readSources();
    for (const core of cores) {
      if (!options.keep) await refit(core, sources, count);
      else if (core.constants) await save(core, sources, core.constants);
    }
  })
  .parseAsync()
  .catch((error: unknown) => (process.exitCode = reportFailure(error)));
