/** The folder of the site. */
import { existsSync, readdirSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SITE_INDEX_ID, type BrowserTool, type SiteIndex, type ToolArchives } from '#design';
import { withScratchFolder } from '#tools';
import { writeApp } from '../app';
import { CATALOGUE_FOLDER } from './plan';
import { contentHash } from './reuse';

const ASSET_FOLDER = 'assets';
const TOOL_FOLDER = 'tools';
const TOOL_ARCHIVE = /^\w+-[\da-f]{24}\.zip$/;
/** Browsers that can run the app all take the fonts in WOFF2. */
const FALLBACK_FONT = /\.(woff|ttf)$/;

/** Or a later shard of one, which has only models. */
export function holdsSite(folder: string): boolean {
  const holds = (name: string): boolean => existsSync(join(folder, name));
  if (readdirSync(folder).join() !== CATALOGUE_FOLDER) {
    return [CATALOGUE_FOLDER, ASSET_FOLDER, 'service-worker.js'].every(holds);
  }
  return readdirSync(join(folder, CATALOGUE_FOLDER)).every((name) => name.endsWith('.wasm'));
}

/** Resolves to the paths of the app's files that a browser may ask for. */
export function copyApp(out: string): Promise<string[]> {
  return withScratchFolder(async (app) => {
    await writeApp(app);
    // The lessons ship in the catalogue, named by their content.
    await rm(join(app, 'lessons'), { recursive: true, force: true });
    await rm(join(out, ASSET_FOLDER), { recursive: true, force: true });
    for (const name of await readdir(app))
      await cp(join(app, name), join(out, name), { recursive: true });
    const assets = (await readdir(join(app, ASSET_FOLDER))).filter(
      (name) => !FALLBACK_FONT.test(name),
    );
    return ['./', 'favicon.svg', ...assets.sort().map((name) => `${ASSET_FOLDER}/${name}`)];
  });
}

export async function embedIndex(out: string, index: SiteIndex): Promise<void> {
  const page = join(out, 'index.html');
  const element = `<script id="${SITE_INDEX_ID}" type="application/json">${JSON.stringify(index)}</script>`;
  await writeFile(
    page,
    (await readFile(page, 'utf8')).replace('</head>', `  ${element}\n  </head>`),
  );
}

/** Removes what an earlier build left in the catalogue. */
export async function pruneCatalogue(
  out: string,
  ending: '.wasm' | '.json',
  wanted: ReadonlySet<string>,
): Promise<void> {
  for (const name of await readdir(join(out, CATALOGUE_FOLDER))) {
    const path = `${CATALOGUE_FOLDER}/${name}`;
    if (name.endsWith(ending) && !wanted.has(path)) await rm(join(out, path));
  }
}

/** Replaces those of an earlier build. */
export async function writeTools(
  out: string,
  archives: Record<BrowserTool, Uint8Array> | null,
): Promise<ToolArchives | undefined> {
  const folder = join(out, TOOL_FOLDER);
  for (const name of existsSync(folder) ? await readdir(folder) : []) {
    if (TOOL_ARCHIVE.test(name)) await rm(join(folder, name));
  }
  if (!archives) return undefined;
  await mkdir(folder, { recursive: true });
  const written = Object.entries(archives).map(async ([tool, content]) => {
    const file = `${TOOL_FOLDER}/${tool}-${contentHash(content)}.zip`;
    await writeFile(join(out, file), content);
    return [tool, { file, bytes: content.length }];
  });
  return Object.fromEntries(await Promise.all(written));
}
