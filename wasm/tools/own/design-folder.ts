/** Reads the folder of a design of a person's own. */
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { InputError } from '#base';
import { coreOf, CORES, loadAllCores } from '#cores';
import { resolveParameters, type Core, type Description } from '#design';
import { CORE_FILE, parseCoreFile, type CoreFile, type Entry } from '#design/own';
import type { Sources } from '#sim';
import { readTextFile } from '../read-file';
import { readOwnFile, withNamed, type Found } from './files';
import { describeModule, moduleFiles } from './module';
import { pluggable } from './multiplier';
import { describeVariant } from './variant';

/** The page's own addresses. */
const PAGES = ['space', 'lessons', 'glossary'];

export interface DesignOptions {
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

export function openCoreFile(folder: string): CoreFile {
  const path = join(folder, CORE_FILE);
  if (existsSync(path)) return parseCoreFile(path, readTextFile(path));
  const isFile = statSync(folder, { throwIfNoEntry: false })?.isFile();
  throw new InputError(
    `${folder} is no folder with a ${CORE_FILE}. "curvescope add ${isFile ? folder : 'FILE…'} --out DIR" makes one.`,
  );
}

const pathIn = (folder: string, entry: Entry): string =>
  isAbsolute(entry.text()) ? entry.text() : join(folder, entry.text());

function listedFiles({ sources }: CoreFile, folder: string): Found {
  const files = new Map<string, string>();
  for (const entry of sources?.items() ?? []) {
    const path = pathIn(folder, entry);
    if (files.has(resolve(path))) entry.fail(`${entry.text()} is listed twice.`);
    files.set(
      resolve(path),
      entry.guard(() => readOwnFile(path)),
    );
  }
  return files;
}

/** The text of all that goes into the design, or else why that cannot be read. It needs no tool. */
export function designContents(folder: string, isNested = false): string {
  try {
    const file = openCoreFile(folder);
    const inner =
      file.multiplier && !isNested
        ? designContents(designFolder(pathIn(folder, file.multiplier)), true)
        : '';
    return JSON.stringify([
      readTextFile(join(folder, CORE_FILE)),
      [...withNamed(listedFiles(file, folder), resolve(folder))],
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
  const entry = file.multiplier!;
  const takers = (await loadAllCores())
    .filter((core) => core.multiplierParameters)
    .map(({ id }) => id);
  if (!takers.includes(file.extends!.text().toLowerCase()))
    entry.fail(`Only ${takers.join(' and ')} take another multiplier.`);
  const place = designFolder(pathIn(folder, entry));
  if (!existsSync(join(place, CORE_FILE))) entry.guard(() => openCoreFile(place));
  if (openCoreFile(place).extends)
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
  const file = openCoreFile(folder);
  const named = {
    id: options.id ?? designId(folder),
    name: file.name?.text() ?? basename(resolve(folder)),
    folder,
  };
  const [listed, home] = [listedFiles(file, folder), resolve(folder)];
  if (file.extends) {
    const multiplier = file.multiplier && (await multiplierOf(file, folder, options));
    return describeVariant(file, named, { listed, home }, options.sources, multiplier);
  }
  const own = await moduleFiles(listed, home).catch((error: unknown) =>
    file.sources!.guard(() => {
      throw error;
    }),
  );
  return describeModule(file, named, own);
}

export async function readDesign(path: string, options: DesignOptions): Promise<Core> {
  const folder = designFolder(path);
  const core = await coreOf(await describe(folder, options));
  const file = openCoreFile(folder);
  (file.curve ?? file.poly ?? file.parameters ?? file.whole).guard(() =>
    resolveParameters(core.parameters, {}),
  );
  return core;
}
