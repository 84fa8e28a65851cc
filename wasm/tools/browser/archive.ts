/** A tool as the site ships it: a zip of its script, its WebAssembly modules and the files that it reads. */
import { unzipSync } from 'fflate';

export const SCRIPT = 'program.mjs';
export const MODULE_FOLDER = 'modules/';
export const FILE_FOLDER = 'files/';

export type Binaries = Readonly<Record<string, Uint8Array>>;

/** It can be handed from worker to worker, and its modules keep the code that was optimised. */
export interface Program {
  readonly script: string;
  readonly modules: Readonly<Record<string, WebAssembly.Module>>;
  /** By their paths from the root of the tool's file system. */
  readonly files: Binaries;
}

export async function programOf(entries: Binaries): Promise<Program> {
  const below = (folder: string): [string, Uint8Array][] =>
    Object.entries(entries)
      .filter(([path]) => path.startsWith(folder))
      .map(([path, bytes]) => [path.slice(folder.length), bytes]);
  const modules = below(MODULE_FOLDER).map(async ([name, bytes]) => [
    name,
    await WebAssembly.compile(bytes as BufferSource),
  ]);
  return {
    script: new TextDecoder().decode(entries[SCRIPT]),
    modules: Object.fromEntries(await Promise.all(modules)),
    files: Object.fromEntries(below(FILE_FOLDER)),
  };
}

export async function unpack(archive: Blob): Promise<Program> {
  return programOf(unzipSync(new Uint8Array(await archive.arrayBuffer())));
}

export function importScript<Exports>({ script }: Program): Promise<Exports> {
  return import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(script)}`);
}
