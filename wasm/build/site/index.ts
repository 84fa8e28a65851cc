/** Builds the hosted site. Nothing is written until every model has passed its check. */
import { writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import PQueue from 'p-queue';
import { designKey, type CoreCatalogue, type KnownSynthesis } from '../../cores/catalogue';
import type { Sources } from '../../sim/types';
import { hashOf } from '../cache';
import { synthesiseDesign } from '../known-syntheses';
import { synthesisEntry } from '../synthesis';
import { writeFiles } from '../workspace';
import { buildCheckedModel, rehearseLessons } from './models';
import { copyApp, embedIndex, pruneCatalogue } from './output';
import { CATALOGUE_FOLDER, planSite, type ShippedDesign, type SiteContents } from './plan';

export interface SiteOptions extends SiteContents {
  readonly out: string;
  /** Counted from 1. The folders of all shards, copied over each other, make the whole site. */
  readonly shard?: { readonly index: number; readonly count: number };
  readonly onProgress?: (done: number, total: number) => void;
}

type Task = (signal: AbortSignal) => Promise<unknown>;

/** On every processor. The first failure ends the rest. */
async function runTasks(
  tasks: readonly Task[],
  onProgress: SiteOptions['onProgress'],
): Promise<void> {
  const queue = new PQueue({ concurrency: availableParallelism() });
  const failure = new AbortController();
  let done = 0;
  const run = async (task: Task): Promise<void> => {
    if (failure.signal.aborted) return;
    await task(failure.signal).then(
      () => onProgress?.(++done, tasks.length),
      (error: unknown) => failure.abort(error),
    );
  };
  onProgress?.(0, tasks.length);
  await queue.addAll(tasks.map((task) => () => run(task)));
  failure.signal.throwIfAborted();
}

const jsonPath = (name: string, identity: unknown): string =>
  `${CATALOGUE_FOLDER}/${name}-${hashOf(identity)}.json`;

/** One core's list of models and syntheses. Every shard knows its path, and one writes it. */
class CoreListing {
  readonly path: string;
  private readonly models: CoreCatalogue['models'];
  private readonly syntheses: KnownSynthesis[] = [];
  readonly tasks: Task[];

  constructor(
    readonly coreId: string,
    all: readonly ShippedDesign[],
    sources: Sources,
  ) {
    const designs = all.filter(({ configuration }) => configuration.core.id === coreId);
    const synthesised = designs
      .filter(({ synthesise }) => synthesise)
      .map(({ configuration }) => configuration);
    this.models = Object.fromEntries(
      designs.map(({ configuration, file }) => [designKey(configuration.parameters), file]),
    );
    this.path = jsonPath(coreId, [
      this.models,
      synthesised.map(({ parameters, design }) => [parameters, synthesisEntry(design, sources)]),
    ]);
    this.tasks = synthesised.map(({ core, parameters }, index) => async (signal) => {
      this.syntheses[index] = {
        parameters,
        cost: await synthesiseDesign(core, parameters, sources, { signal }),
      };
    });
  }

  text(): string {
    return JSON.stringify({
      models: this.models,
      syntheses: this.syntheses,
    } satisfies CoreCatalogue);
  }
}

/** Resolves to the number of models written. */
export async function buildSite(options: SiteOptions): Promise<number> {
  const { out, sources, lessons, shard = { index: 1, count: 1 } } = options;
  const isOurs = (_: unknown, place: number): boolean => place % shard.count === shard.index - 1;
  const designs = await planSite(options);
  const listings = options.cores.map(({ id }) => new CoreListing(id, designs, sources));
  const models = [...new Map(designs.map(({ file, configuration }) => [file, configuration]))];

  const built = new Map<string, Buffer>();
  const modelTasks = models.filter(isOurs).map(
    ([file, configuration]): Task =>
      async (signal) =>
        built.set(file, await buildCheckedModel(configuration, sources, signal)),
  );
  await runTasks(
    [...listings.filter(isOurs).flatMap(({ tasks }) => tasks), ...modelTasks],
    options.onProgress,
  );
  if (shard.index === 1) await rehearseLessons(lessons, sources);

  const texts = { sources: jsonPath('sources', sources), lessons: jsonPath('lessons', lessons) };
  const listed = [...Object.values(texts), ...listings.map(({ path }) => path)];
  const lessonModels = designs.filter(({ inLesson }) => inLesson).map(({ file }) => file);
  const offlineFiles = [...new Set([...(await copyApp(out)), ...listed, ...lessonModels])];
  const offline = jsonPath('offline', offlineFiles);
  await writeFiles(out, {
    [texts.sources]: JSON.stringify(sources),
    [texts.lessons]: JSON.stringify(lessons),
    [offline]: JSON.stringify(offlineFiles),
    ...Object.fromEntries(listings.filter(isOurs).map((listing) => [listing.path, listing.text()])),
  });
  for (const [file, bytes] of built) await writeFile(join(out, file), bytes);
  await pruneCatalogue(out, new Set([...listed, offline, ...models.map(([file]) => file)]));
  const cores = Object.fromEntries(listings.map(({ coreId, path }) => [coreId, path]));
  await embedIndex(out, { ...texts, offline, cores });
  return built.size;
}
