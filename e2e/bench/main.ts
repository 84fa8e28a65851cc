/** `npm run bench -- [--json] [--only speed,page,chart,building,marking] [--presets ladder,rsd]`; see docs/performance.md. */
import { chromium } from '@playwright/test';
import { cpSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { printJson, printTable } from '#cli';
import { startServer, writeApp } from '#serve';
import { ensureChromium } from '#tasks';
import { BUILT_IN_RTL, endOnSignals, PACKAGE_ROOT, withScratchFolder } from '#tools';
import { DESKTOP } from '../fixtures/browser';
import { measureBuilding } from './building';
import { measureChart } from './chart';
import { measureMarking } from './marking';
import { measureResponsiveness } from './responsiveness';
import { measureSpeed } from './speed';

const { values } = parseArgs({
  options: {
    json: { type: 'boolean' },
    only: { type: 'string', default: 'speed,page,chart,building,marking' },
    presets: { type: 'string' },
  },
});
const wants = (part: string) => values.only.split(',').includes(part);

/** The production build of the app, on copies of the RTL and the examples that may be edited. */
function measurePage(browser) {
  return withScratchFolder(async (folder) => {
    const [app, rtl, examples] = ['app', 'rtl', 'examples'].map((name) => join(folder, name));
    await writeApp(app);
    cpSync(BUILT_IN_RTL, rtl, { recursive: true });
    cpSync(join(PACKAGE_ROOT, 'docs/examples'), examples, { recursive: true });
    const designs = [join(examples, 'my-mul')];
    const server = await startServer(0, { rtl, designs }, async () => sirv(app));
    const newPage = () => browser.newPage({ viewport: DESKTOP, baseURL: server.url });
    console.error('Measuring the page…');
    try {
      return {
        ...(wants('page') && {
          responsiveness: await measureResponsiveness(newPage, { rtl, examples }),
        }),
        ...(wants('chart') && { chart: await measureChart(await newPage()) }),
      };
    } finally {
      await server.close();
    }
  });
}

/** Its page is closed afterwards, or the page's figures of memory would be of this one. */
async function measurePresets(browser) {
  const page = await browser.newPage();
  return measureSpeed(page, values.presets?.split(',')).finally(() => page.close());
}

function rowsOf(figures: object, prefix = '') {
  return Object.entries(figures).flatMap(([name, value]) =>
    typeof value === 'object'
      ? rowsOf(value, `${prefix}${name}.`)
      : [[prefix + name, value ?? '-']],
  );
}

endOnSignals();
const browser = await chromium.launch({ executablePath: await ensureChromium() });
try {
  const results = {
    machine: `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`,
    ...(wants('speed') && (await measurePresets(browser))),
    ...((wants('page') || wants('chart')) && (await measurePage(browser))),
    ...(wants('building') && { building: await measureBuilding(browser) }),
    ...(wants('marking') && { marking: await measureMarking() }),
  };
  const { presets, ...others } = results;
  if (values.json) printJson(results);
  else {
    if (presets) printTable([Object.keys(presets[0]), ...presets.map(Object.values), ['']]);
    printTable(rowsOf(others));
  }
} finally {
  await browser.close();
}
