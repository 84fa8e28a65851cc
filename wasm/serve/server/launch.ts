import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { FROM_CHECKOUT, type Launch } from '#design';
import { BUILT_IN_RTL, PACKAGE_ROOT } from '#tools';

/** An installed package is started again the way that this server was. */
function installedLaunch(): Omit<Launch, 'flags'> {
  const script = process.argv[1];
  // npx and npm scripts put the project's commands on a PATH that the person's shell lacks.
  const folders = (process.env.PATH ?? '').split(delimiter);
  const isOnPath = folders.includes(dirname(script)) && !script.includes('node_modules');
  return { program: isOnPath ? [basename(script)] : ['node', script] };
}

export function launchOf(rtlFolder: string): Launch {
  const isCheckout = existsSync(join(PACKAGE_ROOT, 'wasm/cli/main.ts'));
  const rtl = resolve(rtlFolder);
  return {
    ...(isCheckout ? FROM_CHECKOUT : installedLaunch()),
    flags: rtl === BUILT_IN_RTL ? [] : ['--rtl', rtl],
  };
}
