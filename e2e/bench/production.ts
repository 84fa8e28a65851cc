import { chromium, type Page } from '@playwright/test';
import { cpus } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { writeApp } from '../../wasm/build/app';
import { BUILT_IN_RTL, PACKAGE_ROOT } from '../../wasm/build/paths';
import { startServer } from '../../wasm/build/server/server';
import { chromiumPath, DESKTOP } from '../fixtures/browser';

/** Builds the app for production, serves it, and hands a Chromium page to the measurement. */
export async function onProductionPage<T>(
  measure: (page: Page, url: string) => Promise<T>,
): Promise<T> {
  const app = join(PACKAGE_ROOT, '.cache/bench-app');
  await writeApp(app);
  const server = await startServer(0, { rtl: BUILT_IN_RTL }, async () => sirv(app));
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  try {
    console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
    return await measure(await browser.newPage({ viewport: DESKTOP }), server.url);
  } finally {
    await browser.close();
    await server.close();
  }
}
