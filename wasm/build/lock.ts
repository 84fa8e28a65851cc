/** A lock between processes that a killed holder cannot leave closed. */
import { mkdir, readlink, rm, symlink } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 100;

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

const heldHere = new Set<string>();

/** A symbolic link is made atomically, and its target names the holder. */
async function tryLock(path: string): Promise<boolean> {
  if (heldHere.has(path)) return false;
  heldHere.add(path);
  try {
    await symlink(String(process.pid), path);
    return true;
  } catch (error) {
    heldHere.delete(path);
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  const holder = Number(await readlink(path).catch(() => NaN));
  // Containers reuse process ids, so a link with our own id may be left from an earlier run.
  const abandoned = holder === process.pid ? !heldHere.has(path) : holder && !isRunning(holder);
  if (abandoned) await rm(path, { force: true });
  return false;
}

export async function withLock<T>(
  path: string,
  work: () => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  await mkdir(dirname(path), { recursive: true });
  while (!(await tryLock(path))) await sleep(POLL_MS, undefined, { signal });
  try {
    return await work();
  } finally {
    await rm(path, { force: true });
    heldHere.delete(path);
  }
}
