import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { test as base } from '../fixtures';
import { SITE_FOLDER, SITE_PATH } from '../fixtures/browser';
import { fileServer } from './file-server';

export { expect, expectAccessible, PHONE } from '../fixtures';

const COLD_SITE_BUILD_MS = 4 * 60 * 60_000;
const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

interface Host {
  url: string;
  /** Changes what the host serves from now on; null is a missing file, and a number a status. */
  alter(path: string, content: Buffer | null): Buffer | string | number | null;
  /** Takes the host off the network. A service worker's requests escape Playwright's offline mode. */
  stop(): void;
}

/** Like the ordinary `test`, but against the built site on a plain host of each test's own. */
export const test = base.extend<{ host: Host }, { siteFolder: string }>({
  siteFolder: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, use) => {
      execFileSync(inProject('node_modules/.bin/tsx'), [inProject('e2e/site/build-site.ts')], {
        stdio: 'inherit',
      });
      await use(SITE_FOLDER);
    },
    { scope: 'worker', timeout: COLD_SITE_BUILD_MS },
  ],
  host: async ({ siteFolder }, use) => {
    const server = fileServer(siteFolder, (path, content) => host.alter(path, content));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const host = {
      url: `http://127.0.0.1:${server.address().port}${SITE_PATH}`,
      alter: (_path, content) => content,
      stop: () => server.close().closeAllConnections(),
    };
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});
