import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The bundled command sits two folders below the package's root too. */
export const PACKAGE_ROOT = resolve(fileURLToPath(import.meta.url), '../../..');
export const BUILT_IN_RTL = join(PACKAGE_ROOT, 'rtl');
export const HARNESS_FOLDER = join(PACKAGE_ROOT, 'wasm/sim/harness');
export const BUILT_IN_LESSONS = join(PACKAGE_ROOT, 'public/lessons');

/** The per-user folder for tools, models and synthesis results. */
export function cacheRoot(): string {
  const { CURVESCOPE_CACHE, XDG_CACHE_HOME } = process.env;
  if (CURVESCOPE_CACHE) return resolve(CURVESCOPE_CACHE);
  const platformCache = process.platform === 'darwin' ? 'Library/Caches' : '.cache';
  return join(XDG_CACHE_HOME || join(homedir(), platformCache), 'curvescope');
}
