/**
 * Node handles a signal only between two pieces of JavaScript, so a handler would wait for a whole
 * computation. Signals therefore end the process outright, and another process tidies up after it.
 */
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { STOP_SIGNALS } from './foreground.mjs';
import { PACKAGE_ROOT } from './paths';

/** A process group to end, or a file or folder to remove. */
export type Leftover = { readonly group: number } | { readonly path: string };

const leftovers = new Set<Leftover>();
let janitor: Writable | undefined;

function startJanitor(): Writable {
  const script = join(PACKAGE_ROOT, 'wasm/tools/janitor.mjs');
  // In a group of its own, which the terminal's Ctrl+C does not reach.
  const child = spawn(process.execPath, [script], {
    cwd: '/',
    env: {},
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.unref();
  return child.stdin.on('error', () => (janitor = undefined));
}

function tellJanitor(): void {
  (janitor ??= startJanitor()).write(`${JSON.stringify([...leftovers])}\n`);
}

/** Has it cleared away if this process ends before the returned function is called. */
export function clearIfStopped(leftover: Leftover): () => void {
  leftovers.add(leftover);
  tellJanitor();
  return () => {
    leftovers.delete(leftover);
    tellJanitor();
  };
}

/** Removes the handlers that libraries install when they are imported. */
export function endOnSignals(): void {
  for (const signal of STOP_SIGNALS) {
    process.removeAllListeners(signal);
    // The first process of a container gets only the signals that it handles.
    if (process.pid === 1) process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
