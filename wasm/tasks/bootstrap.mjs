// Runs a TypeScript entry point in a checkout, installing the npm packages first where needed.
// Plain JavaScript without dependencies, because it runs before any are installed.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { runInForeground } from '../tools/foreground.mjs';
import { nodeRefusal, USE_WSL } from '../tools/supported-system.mjs';

const root = new URL('../../', import.meta.url);
const stamp = new URL('node_modules/.curvescope-lock', root);

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

async function runNpmCi() {
  console.error('Installing the npm packages (about 260 MB on disk)…');
  // An npm command around this one hands down its flags, which must not apply here.
  const overrides = ['--global=false', '--dry-run=false', `--prefix=${fileURLToPath(root)}`];
  const flags = ['--include=dev', '--ignore-scripts', '--loglevel=error', ...overrides];
  // npm's output goes to standard error, which keeps standard output clean for --json.
  const status = await runInForeground('npm', ['ci', ...flags], {
    cwd: root,
    stdio: ['ignore', 2, 2],
  }).catch((error) =>
    fail(
      error.code === 'ENOENT' ? 'npm is not on the PATH.' : `npm did not start: ${error.message}`,
    ),
  );
  if (status !== 0) fail('"npm ci" failed, for the reason that it gives above.');
}

async function installPackages() {
  const lock = readFileSync(new URL('package-lock.json', root));
  // npm chooses native packages by the system and by Node's version, and leaves out the others.
  const system = [process.version, process.platform, process.arch];
  const wanted = [createHash('sha256').update(lock).digest('hex'), ...system].join(' ');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  const npmHasJustInstalled =
    ['ci', 'install'].includes(String(process.env.npm_command)) &&
    existsSync(new URL('node_modules/vite', root));
  if (!npmHasJustInstalled) await runNpmCi();
  writeFileSync(stamp, wanted);
}

const refusal = process.platform === 'win32' ? USE_WSL : nodeRefusal();
if (refusal) fail(refusal);
await installPackages();

const entry = fileURLToPath(new URL(process.argv[2], root));
process.argv.splice(1, 2, entry);
// npm starts scripts in the package's folder, but file arguments are relative to the caller's.
if (process.env.INIT_CWD && process.env.npm_package_name === 'curvescope') {
  process.chdir(process.env.INIT_CWD);
}
(await import('tsx/esm/api')).register();
await import(pathToFileURL(entry).href);
