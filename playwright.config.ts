import { defineConfig } from '@playwright/test';
import { chromiumPath, DESKTOP, PORT } from './e2e/fixtures/browser';

/** With a cold cache, opening a page compiles and synthesises its hardware. */
const COLD_BUILD_MS = 600_000;

/** The address of a site that is already served, with its final slash. */
const siteUrl = process.env.CURVESCOPE_URL;
const localUrl = `http://127.0.0.1:${PORT}/`;

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  workers: 2,
  projects: [
    // Its worker builds the site, into one folder.
    { name: 'site', testDir: 'e2e/site', workers: 1 },
    { name: 'server', testIgnore: 'site/**' },
  ],
  forbidOnly: true,
  // A test that passes only at its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: COLD_BUILD_MS,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL: siteUrl ?? localUrl,
    viewport: DESKTOP,
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: chromiumPath() },
  },
  webServer: siteUrl
    ? undefined
    : {
        // The bundled app loads several times faster than Vite's, which rtl-editing.spec.ts covers.
        command: `npm run -s prepare && node dist/cli/main.js --port ${PORT}`,
        url: localUrl,
        timeout: COLD_BUILD_MS,
      },
});
