/** Builds the hosted site. Nothing is written until every model has passed its check. */
import { mkdir, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import PQueue from 'p-queue';
import { InputError } from '#base';
import { FIRST_CORE, loadCore } from '#cores';
import { baseName, LICENCE, type BrowserTool, type Description, type ToolArchives } from '#design';
import { parseCourse, studentsCopies } from '#lessons';
import { isGenerated } from '#microcode';
import {
  BROWSER_TOOL_ENTRIES,
  ensureBrowserTools,
  hashOf,
  synthesisEntry,
  withLoans,
  writeFiles,
} from '#tools';
import { CoreListing, type Task } from './listing';
import { buildCheckedModel, rehearseLessons } from './models';
import { copyApp, embedIndex, pruneCatalogue, writeTools } from './output';
import { CATALOGUE_FOLDER, planSite, type ShippedDesign, type SiteContents } from './plan';
import {
  cachedTexts,
  openEarlierSite,
  rehearsalNames,
  REUSE_NAME,
  type EarlierSite,
  type Reuse,
} from './reuse';

export interface SiteOptions extends SiteContents {
  readonly out: string;
  /** Counted from 1. The folders of all shards, copied over each other, make the whole site. */
  readonly shard?: { readonly index: number; readonly count: number };
  /** The folder of an earlier build. What it holds is not made again. */
  readonly from?: string;
  /** Whether the site carries the tools that build in the browser. */
  readonly withTools: boolean;
  /** Hears of the steps that make those. */
  readonly onStep?: (step: string) => void;
  readonly onProgress?: (done: number, total: number) => void;
  /** Hears of what is amiss in a lesson, but does not stop it from being played. */
  readonly onRemark?: (message: string) => void;
}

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

/** Without a word of where its files lie on this machine. */
function published<Own extends Description>(own: Own): Own {
  const origins = Object.keys(own.origins).map((path) => [path, baseName(path)]);
  const multiplier = own.kind === 'variant' && own.multiplier;
  return {
    ...own,
    folder: own.id,
    origins: Object.fromEntries(origins),
    ...(multiplier && { multiplier: { ...multiplier, module: published(multiplier.module) } }),
  };
}

/** Only what is shipped, so that it tells nothing of a graded lesson's solutions. */
async function reuseOf(
  { sources }: SiteOptions,
  designs: readonly ShippedDesign[],
  tools: ToolArchives | undefined,
  rehearsed: readonly string[],
): Promise<Reuse> {
  const reports: string[] = [];
  for (const { configuration } of designs.filter(({ synthesise }) => synthesise))
    reports.push(await synthesisEntry(configuration.design, sources));
  const archives = Object.entries(tools ?? {}).map(([tool, { file }]) => [
    BROWSER_TOOL_ENTRIES[tool as BrowserTool],
    file,
  ]);
  const models = designs.map(({ entry, file }) => [entry, file]);
  const files = Object.fromEntries([...models, ...archives]);
  return { files, texts: await cachedTexts(reports), rehearsed: [...rehearsed] };
}

/** The app, and all of the catalogue but the models. */
async function writePage(
  { out, sources, lessons, cores: shipped }: SiteOptions,
  designs: readonly ShippedDesign[],
  listings: readonly CoreListing[],
  tools: ToolArchives | undefined,
  reuse: Reuse,
): Promise<void> {
  const texts: Record<string, string> = {};
  const add = (name: string, content: unknown): string => {
    const path = `${CATALOGUE_FOLDER}/${name}-${hashOf(content)}.json`;
    texts[path] = JSON.stringify(content);
    return path;
  };
  const app = await copyApp(out);
  const withModels = (some: readonly ShippedDesign[]): string[] => [
    ...new Set([...app, ...Object.keys(texts), ...some.map(({ file }) => file)]),
  ];
  const cores = listings.map((listing) => [
    listing.core.id,
    add(listing.core.id, listing.catalogue()),
  ]);
  const all = Object.entries(sources);
  const isForExport = (path: string): boolean => path === LICENCE || path.startsWith('export/');
  const first = await loadCore(FIRST_CORE);
  const folders = Object.keys(first.constants!.rtl!).map(dirname);
  // Only a build needs the default tables, with which it surveys the RTL.
  const opening = all.filter(
    ([path, text]) => folders.includes(dirname(path)) && !isGenerated(text),
  );
  const index = {
    opening: { core: first.id, sources: add('opening', Object.fromEntries(opening)) },
    sources: add('sources', Object.fromEntries(all.filter(([path]) => !isForExport(path)))),
    exportSources: add('export', Object.fromEntries(all.filter(([path]) => isForExport(path)))),
    lessons: add('lessons', lessons),
    cores: Object.fromEntries(cores),
    designs: shipped.flatMap(({ id, title, own }) =>
      own ? { id, name: title, file: add(`design-${id}`, published(own)) } : [],
    ),
    offline: add('offline', withModels(designs.filter(({ inLesson }) => inLesson))),
    files: add('files', withModels(designs)),
    tools,
  };
  // After the lists of files, as no browser wants it.
  add(REUSE_NAME, reuse);
  await writeFiles(out, texts);
  await pruneCatalogue(out, '.json', new Set(Object.keys(texts)));
  await embedIndex(out, index);
}

function requireToolsForWork({ lessons, withTools }: SiteOptions): void {
  const lab = parseCourse(lessons).lessons.find(
    ({ isGraded, steps }) => isGraded && steps.some(({ task }) => task?.workpiece),
  );
  if (!lab || withTools) return;
  throw new InputError(`Students of ${lab.slug} write hardware, so the site needs its tools.`);
}

async function build(options: SiteOptions, earlier?: EarlierSite): Promise<number> {
  const { out, sources, lessons, shard = { index: 1, count: 1 } } = options;
  const isOurs = (_: unknown, place: number): boolean => place % shard.count === shard.index - 1;
  requireToolsForWork(options);
  // Not even the list of models may tell of a graded lesson's solutions.
  const forStudents = { ...options, lessons: studentsCopies(lessons) };
  for (const slug of Object.keys(lessons).filter((each) => !(each in forStudents.lessons)))
    options.onRemark?.(`${slug} is left out, as it holds solutions of a graded lesson.`);
  const designs = await planSite(forStudents);
  const listings = options.cores.map((core) => new CoreListing(core, designs, sources));
  const models = [...new Map(designs.map((design) => [design.file, design]))];

  const built = new Map<string, Uint8Array>();
  const modelTasks = models
    .filter(isOurs)
    .map(([file, { entry, configuration }]): Task => async (signal) => {
      // The earlier build has checked its own.
      const checked = await earlier?.loans.get(entry)?.();
      built.set(file, checked ?? (await buildCheckedModel(configuration, sources, signal)));
    });
  // A listing is named by its figures, so only the shard that synthesises them can write the page.
  const writesPage = shard.index === 1;
  const syntheses = writesPage ? listings.flatMap(({ tasks }) => tasks) : [];
  await runTasks([...syntheses, ...modelTasks], options.onProgress);
  const rehearsals = rehearsalNames(lessons, sources);
  const isRehearsed = (slug: string): boolean =>
    earlier?.rehearsed.has(rehearsals.get(slug)!) ?? false;
  const remarks = writesPage ? await rehearseLessons(lessons, sources, isRehearsed) : [];
  for (const remark of remarks) options.onRemark?.(remark);
  const tools = writesPage && options.withTools ? await ensureBrowserTools(options.onStep) : null;

  await mkdir(join(out, CATALOGUE_FOLDER), { recursive: true });
  for (const [file, bytes] of built) await writeFile(join(out, file), bytes);
  await pruneCatalogue(out, '.wasm', new Set(models.map(([file]) => file)));
  if (writesPage) {
    const archives = await writeTools(out, tools);
    const reuse = await reuseOf(options, designs, archives, [...rehearsals.values()]);
    await writePage(forStudents, designs, listings, archives, reuse);
  }
  return built.size;
}

/** Resolves to the number of models written. */
export async function buildSite(options: SiteOptions): Promise<number> {
  if (options.from === undefined) return build(options);
  const earlier = await openEarlierSite(options.from);
  return withLoans(earlier.loans, () => build(options, earlier));
}
