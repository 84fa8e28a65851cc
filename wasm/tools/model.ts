/** From RTL to a cached WebAssembly model. */
import { compiledFiles } from '../design/compiled-files';
import type { Hardware } from '../design/descriptor';
import { dataFiles } from '../design/named-files';
import { requireKnownImports } from '../sim/instance';
import { lintMessages, type Message } from '../sim/messages';
import { notesOf, withNotes } from '../sim/model-notes';
import type { Sources } from '../sim/types';
import { cached, hashOf } from './cache';
import { compileModel, COMPILER_IDENTITY, ensureRuntime } from './emscripten';
import { readCpp, refuseUnsupported, keepsStateOutside } from './translated';
import {
  exposureFile,
  lint,
  LINT_FLAGS,
  verilate,
  VERILATOR_FLAGS,
  type Exposure,
} from './verilator';
import { explainFailure } from './workspace';

export interface ModelOptions {
  readonly signal?: AbortSignal;
  /** Hears of each step, and of none when the model is in the cache. */
  readonly onProgress?: (step: string) => void;
  readonly exposure?: Exposure;
}

export function modelFiles(hardware: Hardware, sources: Sources, exposure: Exposure): Sources {
  const files = compiledFiles(hardware, sources);
  return { 'exposed.vlt': exposureFile(hardware, files, exposure), ...files };
}

/**
 * The model's place in the cache, named by a hash of all that goes into it. That is every character
 * of the RTL: tools read comments, and messages hold line numbers.
 */
export function modelEntry(
  hardware: Hardware,
  sources: Sources,
  exposure: Exposure = 'signals',
): string {
  const files = modelFiles(hardware, sources, exposure);
  const { top, parameters } = hardware;
  return `models/${hashOf([COMPILER_IDENTITY, VERILATOR_FLAGS, LINT_FLAGS, top, parameters, files])}.wasm`;
}

export async function buildModel(
  hardware: Hardware,
  sources: Sources,
  { signal, onProgress, exposure = 'signals' }: ModelOptions = {},
): Promise<Buffer> {
  const build = async (cwd: string): Promise<Buffer> => {
    onProgress?.('Verilator is translating the RTL');
    const files = modelFiles(hardware, sources, exposure);
    await verilate(hardware, files, { cwd, signal });
    const cpp = await readCpp(cwd);
    refuseUnsupported(cpp, files);
    const runtime = await ensureRuntime(() =>
      onProgress?.('Compiling the simulation runtime (once, about a minute)'),
    );
    onProgress?.('Emscripten is compiling the model');
    const [bytes, warnings] = await Promise.all([
      compileModel(runtime, { cwd, signal }).catch((error: unknown) => {
        throw explainFailure('Emscripten', error);
      }),
      lint(hardware, sources, signal),
    ]);
    requireKnownImports(await WebAssembly.compile(bytes as BufferSource));
    const notes = {
      lint: warnings,
      data: dataFiles(files),
      keepsStateOutside: keepsStateOutside(cpp),
    };
    return Buffer.from(withNotes(bytes, notes));
  };
  return cached(modelEntry(hardware, sources, exposure), build, {
    activity: `compiling ${hardware.top}`,
    signal,
    onWait: onProgress,
  });
}

export async function lintOf(model: Uint8Array): Promise<Message[]> {
  return lintMessages(notesOf(await WebAssembly.compile(model as BufferSource)).lint);
}
