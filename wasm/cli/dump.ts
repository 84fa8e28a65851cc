/** `run --vcd`. */
import type { Command } from 'commander';
import { statSync } from 'node:fs';
import { chmod, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '#base';
import { writeVcd, type Run } from '#sim';
import type { Invocation } from './command';

export interface DumpRequest {
  readonly path: string;
  readonly isSecret: boolean;
  readonly from?: number;
  readonly to?: number;
}

export function addDumpFlags(command: Command): void {
  command
    .option('--vcd <file>', 'write every signal as a value change dump')
    .option('--vcd-from <cycle>', 'the first cycle of the dump (default: 0)')
    .option('--vcd-to <cycle>', 'its last cycle (default: the end of the run)');
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

const OWNER_ONLY = 0o600;

/** Refuses what it can before a model is built. */
export function readDumpRequest(invocation: Invocation): DumpRequest | null {
  const path = invocation.text('vcd');
  const [from, to] = ['vcd-from', 'vcd-to'].map((name) => invocation.integer(name, 0, 2 ** 31));
  if (path === undefined) {
    if (from === undefined && to === undefined) return null;
    throw new InputError('--vcd-from and --vcd-to need --vcd with the name of a file.');
  }
  if (path === '' || isFolder(path))
    throw new InputError(`--vcd needs the name of a file, not the folder "${path}".`);
  if (!isFolder(dirname(path))) throw new InputError(`--vcd: there is no folder ${dirname(path)}.`);
  return { path, from, to, isSecret: invocation.has('key') };
}

export async function writeDump(
  run: Run,
  top: string,
  { path, from, to, isSecret }: DumpRequest,
): Promise<void> {
  const pieces = writeVcd(run, { top, from, to });
  function* texts(): Generator<string> {
    for (const { text } of pieces) yield text;
  }
  // A dump shows every register, and so the key. The mode of an existing file would stay.
  if (isSecret && statSync(path, { throwIfNoEntry: false })?.isFile())
    await chmod(path, OWNER_ONLY);
  await writeFile(path, texts(), isSecret ? { mode: OWNER_ONLY } : {});
  if (isSecret) console.error(`${path} shows the key, so only you may read it.`);
}

/** As much of the request as a run that stopped early has. */
export async function writeDumpOfStopped(
  run: Run,
  top: string,
  request: DumpRequest,
): Promise<void> {
  const { path, from = 0 } = request;
  if (from > run.totalCycles) {
    console.error(`Nothing was written to ${path}: the run stopped before cycle ${from}.`);
    return;
  }
  const to = Math.min(request.to ?? Infinity, run.totalCycles);
  await writeDump(run, top, { ...request, to });
  console.error(`Wrote cycles ${from} to ${to} to ${path}.`);
}
