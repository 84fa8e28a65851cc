/**
 * Pictures of the running page, to look at:
 *
 *     npx tsx e2e/screenshot.ts --port 5173 --out shots/a --as desktop,phone-dark 'ladder?curve=toy5'
 *
 * writes shots/a-0-desktop.png and shots/a-0-phone-dark.png, and prints the page's errors.
 */
import { chromium } from '@playwright/test';
import { parseArgs } from 'node:util';
import { chromiumPath, DESKTOP, PHONE, PORT } from './fixtures/browser';
import { idle } from './fixtures/explorer-page';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    port: { type: 'string', default: String(PORT) },
    out: { type: 'string', default: 'test-results/screenshot' },
    as: { type: 'string', default: 'desktop' },
  },
});

const browser = await chromium.launch({ executablePath: chromiumPath() });
const page = await browser.newPage();
page.on('pageerror', (error) => console.error(error));
page.on('console', (message) => message.type() === 'error' && console.error(message.text()));

for (const [index, link] of (positionals.length > 0 ? positionals : ['']).entries()) {
  await page.goto(`http://127.0.0.1:${values.port}/#/${link}`);
  for (const look of values.as.split(',')) {
    await page.setViewportSize(look.startsWith('phone') ? PHONE : DESKTOP);
    await page.emulateMedia({ colorScheme: look.endsWith('dark') ? 'dark' : 'light' });
    await idle(page);
    const path = `${values.out}-${index}-${look}.png`;
    await page.screenshot({ path, animations: 'disabled' });
    console.log(path);
  }
}
await browser.close();
