/** Reads the folder of a design of a person's own. */
import { basename, dirname, isAbsolute, join, resolve } from 'pathe';
import { InputError } from '#base';
import { coreOf, CORES, loadAllCores } from '#cores';
import { resolveParameters, type Core, type Description } from '#design';
import { CORE_FILE, parseCoreFile, type CoreFile, type Entry } from '#design/own';
import type { Sources } from '#sim';
import type { Disk } from './disk';
import { readOwnFile, withNamed, type Found } from './files';
import { describeModule, moduleFiles } from './module';
import { pluggable } from './multiplier';
import { describeVariant } from './variant';

/** The page's own addresses. */
const PAGES = ['space', 'lessons', 'glossary'];

export interface DesignOptions {
  readonly disk: Disk;
  /** Our RTL, which a variant changes. */
  readonly sources: Sources;
  readonly id?: string;
  readonly onProgress?: (step: string) => void;
}

/** A person may name the folder, or the file in it. */
export const designFolder = (path: string): string =>
  basename(path) === CORE_FILE ? dirname(path) : path;

/** The folder's name, as far as a link can hold it, and unlike those that are taken. */
export function designId(folder: string, taken: readonly string[] = []): string {
  const stem =
    basename(resolve(folder))
      .toLowerCase()
      .replace(/[^a-z\d_]+/g, '-')
      .replace(/^[-_]+|-+$/g, '') || 'design';
  const isFree = (id: string): boolean =>
    ![...PAGES, ...CORES.map((core) => core.id), ...taken].includes(id);
  let id = stem;
  for (let count = 2; !isFree(id); count++) id = `${stem}-${count}`;
  return id;
}

export function openCoreFile(folder: string, disk: Disk): CoreFile {
  const path = join(folder, CORE_FILE);
  if (disk.isFile(path)) return parseCoreFile(path, disk.readText(path));
  throw new InputError(
    `${folder} is no folder with a ${CORE_FILE}. "curvescope add ${disk.isFile(folder) ? folder : 'FILE…'} --out DIR" makes one.`,
  );
}

const pathIn = (folder: string, entry: Entry): string =>
  isAbsolute(entry.text()) ? entry.text() : join(folder, entry.text());

function listedFiles({ sources }: CoreFile, folder: string, disk: Disk): Found {
  const files = new Map<string, string>();
  for (const entry of sources?.items() ?? []) {
    const path = pathIn(folder, entry);
    if (files.has(resolve(path))) entry.fail(`${entry.text()} is listed twice.`);
    files.set(
      resolve(path),
      entry.guard(() => readOwnFile(path, disk)),
    );
  }
  return files;
}

/** The text of all that goes into the design, or else why that cannot be read. It needs no tool. */
export function designContents(folder: string, disk: Disk, isNested = false): string {
  try {
    const file = openCoreFile(folder, disk);
    const inner =
      file.multiplier && !isNested
        ? designContents(designFolder(pathIn(folder, file.multiplier)), disk, true)
        : '';
    return JSON.stringify([
      disk.readText(join(folder, CORE_FILE)),
      [...withNamed(listedFiles(file, folder, disk), resolve(folder), disk)],
      inner,
    ]);
  } catch (error) {
    return String(error);
  }
}

async function multiplierOf(
  file: CoreFile,
  folder: string,
  options: DesignOptions,
): ReturnType<typeof pluggable> {
  const { disk } = options;
  const entry = file.multiplier!;
  const takers = (await loadAllCores())
    .filter((core) => core.multiplierParameters)
    .map(({ id }) => id);
  if (!takers.includes(file.extends!.text().toLowerCase()))
    entry.fail(`Only ${takers.join(' and ')} take another multiplier.`);
  const place = designFolder(pathIn(folder, entry));
  if (!disk.isFile(join(place, CORE_FILE))) entry.guard(() => openCoreFile(place, disk));
  if (openCoreFile(place, disk).extends)
    entry.fail(`${place} is a variant of a core, and a multiplier must be a module.`);
  const module = await describe(place, { ...options, id: undefined });
  return pluggable(
    module as Description & { kind: 'module' },
    options.sources,
    options.onProgress,
  ).catch((error: unknown) =>
    entry.guard(() => {
      throw error;
    }),
  );
}

async function describe(folder: string, options: DesignOptions): Promise<Description> {
  const { disk } = options;
  const file = openCoreFile(folder, disk);
  const named = {
    id: options.id ?? designId(folder),
    name: file.name?.text() ?? basename(resolve(folder)),
    folder,
  };
  const [listed, home] = [listedFiles(file, folder, disk), resolve(folder)];
  if (file.extends) {
    const multiplier = file.multiplier && (await multiplierOf(file, folder, options));
    return describeVariant(file, named, { listed, home, disk }, options.sources, multiplier);
  }
  const own = await moduleFiles(listed, home, disk, file.top?.text()).catch((error: unknown) =>
    file.sources!.guard(() => {
      throw error;
    }),
  );
  return describeModule(file, named, own);
}

export async function readDesignFolder(path: string, options: DesignOptions): Promise<Core> {
  const folder = designFolder(path);
  const core = await coreOf(await describe(folder, options));
  const file = openCoreFile(folder, options.disk);
  (file.curve ?? file.poly ?? file.parameters ?? file.whole).guard(() =>
    resolveParameters(core.parameters, {}),
  );
  return core;
}
