/** Editing on the hosted site, where the browser builds. Yosys runs beside it, as it does for a student. */
import type { Browser, Page } from '@playwright/test';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAllCores } from '#cores';
import { buildSite } from '#serve';
import { sources } from '#testing';
import { ensureBrowserTools, PACKAGE_ROOT, withScratchFolder } from '#tools';
import { DESKTOP, SITE_PATH } from '../fixtures/browser';
import { EditorPage } from '../fixtures/editor-page';
import { ExplorerPage } from '../fixtures/explorer-page';
import { fileServer } from '../site/file-server';
import { speedAgainstShipped } from './speed';
import { median } from './statistics';

const EDITS = 5;
const EXAMPLE = join(PACKAGE_ROOT, 'docs/examples/gf_mul.v');

/** From the last keystroke, with the pause that follows it, until the new run is drawn. */
async function timeEdits(editor: EditorPage, edit: (index: number) => [string, string]) {
  const times = [];
  for (let index = 0; index < EDITS; index++) {
    await editor.typeOver(...edit(index));
    const start = performance.now();
    await editor.explorer.idle();
    times.push(performance.now() - start);
    await editor.explorer.expectCorrect();
  }
  return { first: times[0], median: median(times), slowest: Math.max(...times) };
}

const newWire = (index: number) => ['endmodule', `  wire edit_${index};\nendmodule`];

/** In base64. */
function latestModel(page: Page): Promise<string> {
  return page.evaluate(`(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const store = async (database, name) => (await result(indexedDB.open(database))).transaction(name).objectStore(name);
    const uses = await store('curvescope-built-uses', 'times');
    const [entries, times] = await Promise.all([uses.getAllKeys(), uses.getAll()].map(result));
    const [[latest]] = entries.map((entry, index) => [entry, times[index]])
      .filter(([entry]) => entry.startsWith('models/')).sort((a, b) => b[1] - a[1]);
    return (await result((await store('curvescope-built', 'contents')).get(latest))).toBase64();
  })()`);
}

async function measureOn(page: Page) {
  const explorer = new ExplorerPage(page);
  const editor = new EditorPage(explorer);
  await explorer.open('ladder');
  await explorer.drop({ 'gf_mul.v': readFileSync(EXAMPLE, 'utf8') });
  await explorer.click('Add');
  await page.getByRole('button', { name: /^Download the tools/ }).click();
  await explorer.button('Open the design').click({ timeout: 0 });
  await explorer.idle();
  const moduleEditMs = await timeEdits(editor, newWire);

  await explorer.open('ladder');
  await editor.makeVariant('ladder_alu.sv', 'RTL');
  const ladderEditMs = await timeEdits(editor, newWire);
  const model = await latestModel(page);

  await explorer.open('ladder');
  await editor.makeVariant('ladder.ucode', 'Listing');
  // Each adds a term that cancels, so that the datapath and the ROM change and the result stays.
  const listingEditMs = await timeEdits(editor, () => ['Zd = U * V', 'Zd = U * V + U + U']);
  await page.goto('about:blank');
  return {
    moduleEditMs,
    ladderEditMs,
    listingEditMs,
    speedToShipped: await speedAgainstShipped(page, model),
  };
}

export function measureBuilding(browser: Browser) {
  return withScratchFolder(async (out) => {
    console.error('Measuring builds in the browser…');
    const cores = await loadAllCores();
    await buildSite({
      out,
      cores,
      sources,
      lessons: {},
      reach: 'defaults',
      withTools: true,
      onStep: console.error,
    });
    const archives = Object.entries(await ensureBrowserTools());
    const server = fileServer(out);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const baseURL = `http://127.0.0.1:${server.address().port}${SITE_PATH}`;
    const page = await browser.newPage({ viewport: DESKTOP, baseURL });
    try {
      const toolMegabytes = Object.fromEntries(
        archives.map(([tool, { length }]) => [tool, length / 1e6]),
      );
      return { toolMegabytes, ...(await measureOn(page)) };
    } finally {
      await page.close();
      server.close().closeAllConnections();
    }
  });
}
