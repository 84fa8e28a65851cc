/** `npm run refit -- [core…]`: fits each core's cost constants to Yosys and shows what is left. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Command } from 'commander';
import { PACKAGE_ROOT } from '../../build/paths';
import { exitOnSignals } from '../../build/process';
import { readSources } from '../../build/sources';
import { synthesiseDesign } from '../../build/known-syntheses';
import { estimateCost, type CostConstants, type SynthesisedCost } from '../../cores/cost-model';
import type { Core } from '../../cores/descriptor';
import { chosenParameters, type Parameters } from '../../cores/parameters';
import { loadAllCores, loadCore } from '../../cores/registry';
import { CHECKED_FIGURES, errorSummary, relativeError } from '../../cores/space/accuracy';
import { fitConstants, longestPath, type Observation } from '../../cores/space/fit';
import { MAX_TRAINING_SIZE, TRAINING_SIZE, trainingSet } from '../../cores/space/sample';
import { InputError } from '../../input/input-error';
import type { Sources } from '../../sim/types';
import { describeDesign, printTable, reportProgress } from '../command';
import { reportFailure } from '../program';

interface Sample extends Observation {
  readonly parameters: Parameters;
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
    ({ parameters }) => [describeDesign(core, chosenParameters(core.parameters, parameters))],
    [''],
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

async function refit(core: Core, sources: Sources, count: number): Promise<void> {
  const designs = trainingSet(core, sources, count);
  const samples: Sample[] = [];
  for (const parameters of designs) {
    reportProgress(
      `${samples.length + 1} of ${designs.length}: ${describeDesign(core, parameters)}`,
    );
    const design = core.design(parameters, sources);
    const synthesised = await synthesiseDesign(core, parameters, sources, { background: true });
    samples.push({ parameters, model: design.costModel(), synthesised });
  }
  const constants = fitConstants(samples);
  const path = join('wasm/cores', core.id, 'constants.json');
  await writeFile(join(PACKAGE_ROOT, path), `${JSON.stringify(constants, null, 2)}\n`);
  printResiduals(core, samples, constants);
  console.log(`\nWrote ${path}`);
}

exitOnSignals();
await new Command('npm run refit --')
  .argument('[cores...]', 'all, unless named')
  .option('--count <n>', 'how many designs of each core to synthesise', String(TRAINING_SIZE))
  .exitOverride()
  .action(async (ids: string[], options: { count: string }) => {
    const count = Number(options.count);
    if (!Number.isInteger(count) || count < 1 || count > MAX_TRAINING_SIZE) {
      throw new InputError(`--count must be a whole number from 1 to ${MAX_TRAINING_SIZE}.`);
    }
    const cores = await (ids.length > 0 ? Promise.all(ids.map(loadCore)) : loadAllCores());
    for (const core of cores) await refit(core, readSources(), count);
  })
  .parseAsync()
  .catch((error: unknown) => (process.exitCode = reportFailure(error)));
