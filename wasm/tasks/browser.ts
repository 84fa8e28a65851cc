/** Finds a Chromium for the browser tests, and installs one where the machine has none. */
import { chromium } from '@playwright/test';
import { join } from 'node:path';
import { findOnPath, isExecutable, PACKAGE_ROOT, runProcess, ToolError } from '#tools';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_APPS = ['Chromium', 'Google Chrome'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);
const DOWNLOAD_LIMIT_MS = 10 * 60_000;

function findChromium(): string | undefined {
  const installed = [...MAC_APPS, chromium.executablePath()];
  return (
    process.env.CURVESCOPE_CHROMIUM ||
    COMMANDS.map(findOnPath).find(Boolean) ||
    installed.find(isExecutable)
  );
}

/** Only root may, as in a container. The package brings the system libraries that it needs. */
async function installFromApt(): Promise<void> {
  const apt = findOnPath('apt-get');
  if (!apt || process.getuid?.() !== 0) return;
  console.error("Installing the system's chromium package (about 150 MB to download)…");
  const options = { echo: true, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  await runProcess(apt, ['update', '-qq'], options);
  await runProcess(apt, ['install', '-y', '-qq', 'chromium'], options);
}

async function installFromPlaywright(): Promise<void> {
  console.error("Installing Playwright's Chromium (about 170 MB to download)…");
  const playwright = join(PACKAGE_ROOT, 'node_modules/.bin/playwright');
  await runProcess(playwright, ['install', 'chromium', '--no-shell'], {
    echo: true,
    timeLimitMs: DOWNLOAD_LIMIT_MS,
  });
}

export async function ensureChromium(): Promise<string> {
  for (const install of [installFromApt, installFromPlaywright]) {
    if (!findChromium()) await install().catch((error: Error) => console.error(error.message));
  }
  const path = findChromium();
  if (path) return path;
  throw new ToolError(
    'No Chromium could be found or installed. Install Chromium or Chrome, or name one in CURVESCOPE_CHROMIUM.',
  );
}
