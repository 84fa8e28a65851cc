/** The tools that the hosted site runs in the browser, each as a zip. They are made once, and cached. */
import { zipSync } from 'fflate';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BROWSER_TOOL_VERSIONS, type BrowserTool } from '#design';
import { FILE_FOLDER, MODULE_FOLDER, SCRIPT, type Binaries } from '../browser/archive';
import { CLANG_IDENTITY, PLACES } from '../browser/clang';
import { MEMORY_LIMIT_BYTES } from '../browser/limits';
import { SCRIPT_ADDITIONS } from '../browser/run-yowasp';
import { cached, withScratchFolder } from '../cache';
import { COMPILER_IDENTITY } from '../emscripten';
import { hashOf } from '../pipeline/hash';
import { ensureBrowserVerilator, VERILATOR_IDENTITY } from './build-verilator';
import { clangEntries, PRECOMPILED } from './clang';
import { entriesFrom } from './entries';
import { fetchYowasp } from './yowasp';

/** The same files give the same zip, so a new deployment does not make readers fetch it again. */
const FIXED_TIME = new Date(2000, 0);
const STANDARD_FILES = ['verilated_std.sv', 'verilated_std_waiver.vlt'];

async function verilatorEntries(built: string): Promise<Binaries> {
  return {
    [SCRIPT]: await readFile(join(built, 'verilator_bin.mjs')),
    ...(await entriesFrom(built, MODULE_FOLDER, ['verilator_bin.wasm'])),
    ...(await entriesFrom(
      join(built, 'include'),
      `${FILE_FOLDER}verilator/include`,
      STANDARD_FILES,
    )),
    ...(await entriesFrom(join(built, 'LICENSES'), 'LICENSES')),
  };
}

async function yosysEntries(scratch: string): Promise<Binaries> {
  const { entries, resources } = await fetchYowasp('yosys', scratch);
  return { ...entries, ...(await entriesFrom(resources, `${FILE_FOLDER}share`)) };
}

function entryOf(tool: BrowserTool, identity: unknown): string {
  const common = [BROWSER_TOOL_VERSIONS[tool], MEMORY_LIMIT_BYTES, SCRIPT_ADDITIONS];
  return `kit/${tool}-${hashOf([common, identity])}.zip`;
}

/** Their places in the cache. */
export const BROWSER_TOOL_ENTRIES: Readonly<Record<BrowserTool, string>> = {
  verilator: entryOf('verilator', VERILATOR_IDENTITY),
  clang: entryOf('clang', [
    VERILATOR_IDENTITY,
    COMPILER_IDENTITY,
    CLANG_IDENTITY,
    PLACES,
    PRECOMPILED,
  ]),
  yosys: entryOf('yosys', null),
};

export async function ensureBrowserTools(
  onProgress?: (step: string) => void,
): Promise<Record<BrowserTool, Uint8Array>> {
  const archive = (
    tool: BrowserTool,
    entries: (scratch: string) => Promise<Binaries>,
  ): Promise<Uint8Array> => {
    const activity = `packing ${tool} for the browser`;
    const pack = async (): Promise<Uint8Array> => {
      onProgress?.(`Packing ${tool} for the browser (once)`);
      return zipSync(await withScratchFolder(entries), { level: 9, mtime: FIXED_TIME });
    };
    return cached(BROWSER_TOOL_ENTRIES[tool], pack, { activity });
  };
  const built = (): Promise<string> => ensureBrowserVerilator(onProgress);
  return {
    verilator: await archive('verilator', async () => verilatorEntries(await built())),
    clang: await archive('clang', async (scratch) =>
      clangEntries(join(await built(), 'include'), scratch),
    ),
    yosys: await archive('yosys', yosysEntries),
  };
}
