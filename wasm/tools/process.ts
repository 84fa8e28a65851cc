/** Runs tools without a shell, with a time limit, and never leaves one behind. */
import { spawn } from 'node:child_process';
import { accessSync, constants, writeFileSync } from 'node:fs';
import { setPriority } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { clearIfStopped } from './leftovers';
import { ToolError } from './pipeline/tool-error';

const KEPT_OUTPUT = 4_000_000;
const BACKGROUND_PRIORITY = 15;
const DEFAULT_TIME_LIMIT_MS = 30 * 60_000;

export interface ProcessOptions {
  /** What a failure calls it, where that is not the command's own name. */
  readonly name?: string;
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  readonly signal?: AbortSignal;
  readonly timeLimitMs?: number;
  /** Yields the processor to everything else. */
  readonly background?: boolean;
  /** Shows the tool's own output, on standard error. */
  readonly echo?: boolean;
}

/** Tools start helpers of their own, so each leads a process group that is ended as a whole. */
function endGroup(leader: number): void {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** Resolves to all that the tool printed. */
export function runProcess(
  command: string,
  args: readonly string[],
  options: ProcessOptions = {},
): Promise<string> {
  const { cwd, env, signal, timeLimitMs = DEFAULT_TIME_LIMIT_MS } = options;
  const name = options.name ?? basename(command);
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = spawn(command, args, {
      cwd,
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    child.on('error', (error) => reject(new ToolError(`${name} did not start: ${error.message}`)));
    const { pid } = child;
    if (pid === undefined) return;
    const forget = clearIfStopped({ group: pid });
    if (options.background) lowerPriority(pid);

    let output = '';
    const collect = (chunk: Buffer): void => {
      output = (output + chunk.toString()).slice(-KEPT_OUTPUT);
      if (options.echo) process.stderr.write(chunk);
    };
    child.stdout.on('data', collect);
    child.stderr.on('data', collect);

    let timedOut = false;
    const end = (): void => endGroup(pid);
    const timer = setTimeout(() => {
      timedOut = true;
      end();
    }, timeLimitMs);
    signal?.addEventListener('abort', end);

    child.on('close', (status, endedBy) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      forget();
      if (signal?.aborted) return reject(signal.reason);
      if (status === 0) return resolve(output);
      const cause = timedOut
        ? `was stopped at its limit of ${Math.round(timeLimitMs / 1000)} s`
        : `failed (${endedBy ?? `exit status ${status}`})`;
      reject(new ToolError(`${name} ${cause}.`, output));
    });
  });
}

function lowerPriority(pid: number): void {
  try {
    setPriority(pid, BACKGROUND_PRIORITY);
    // Linux may share the processor between sessions first, and each tool has a session of its own.
    writeFileSync(`/proc/${pid}/autogroup`, String(BACKGROUND_PRIORITY));
  } catch {
    // The process has ended, its priority is lower already, or this is not Linux.
  }
}

export function findOnPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name)).find(isExecutable);
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
