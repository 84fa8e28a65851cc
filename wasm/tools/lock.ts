/** A lock between processes. Its holder keeps touching it, so a killed one cannot leave it closed. */
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { clearIfStopped } from './leftovers';
import type { CacheOptions } from './pipeline/host';

const POLL_MS = 100;
const STALE_MS = 8000;
const SILENT_WAIT_MS = 1000;

const heldHere = new Set<string>();

function tryLock(path: string): Promise<(() => Promise<void>) | null> {
  // A holder that was suspended loses its lock. Its work is then done twice, which is harmless.
  const onCompromised = (): void => undefined;
  return lockfile
    .lock(path, { realpath: false, stale: STALE_MS, update: 1000, onCompromised })
    .catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ELOCKED') return null;
      throw error;
    });
}

export async function withLock<T>(
  path: string,
  work: () => Promise<T>,
  { activity, signal, onWait = console.error }: CacheOptions,
): Promise<T> {
  await mkdir(dirname(path), { recursive: true });
  let waitedMs = 0;
  let release;
  while (heldHere.has(path) || !(release = await tryLock(path))) {
    await sleep(POLL_MS, undefined, { signal });
    if (heldHere.has(path)) continue;
    waitedMs += POLL_MS;
    if (waitedMs === SILENT_WAIT_MS) {
      onWait(`Waiting for another Curvescope process, which is ${activity}`);
    }
  }
  heldHere.add(path);
  const forget = clearIfStopped({ path: `${path}.lock` });
  try {
    return await work();
  } finally {
    forget();
    // Releasing a lock that was lost fails.
    await release().catch(() => undefined);
    heldHere.delete(path);
  }
}
