/** From RTL to a cached WebAssembly model. */
import { compiledFiles } from '../cores/compiled-files';
import type { Hardware } from '../cores/descriptor';
import type { Sources } from '../sim/types';
import { cached, hashOf } from './cache';
import { compileModel, COMPILER_IDENTITY, ensureRuntime } from './emscripten';
import { exposureFile, verilate, VERILATOR_FLAGS, type Exposure } from './verilator';
import { essenceOf, explainFailure } from './workspace';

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

/** The model's place in the cache, named by a hash of all that goes into it. */
export function modelEntry(
  hardware: Hardware,
  sources: Sources,
  exposure: Exposure = 'signals',
): string {
  const files = essenceOf(modelFiles(hardware, sources, exposure));
  const { top, parameters } = hardware;
  return `models/${hashOf([COMPILER_IDENTITY, VERILATOR_FLAGS, top, parameters, files])}.wasm`;
}

export function buildModel(
  hardware: Hardware,
  sources: Sources,
  { signal, onProgress, exposure = 'signals' }: ModelOptions = {},
): Promise<Buffer> {
  const build = async (cwd: string): Promise<Buffer> => {
    onProgress?.('Verilator is translating the RTL');
    await verilate(hardware, modelFiles(hardware, sources, exposure), { cwd, signal });
    const runtime = await ensureRuntime(() =>
      onProgress?.('Compiling the simulation runtime (once, about a minute)'),
    );
    onProgress?.('Emscripten is compiling the model');
    return compileModel(runtime, { cwd, signal }).catch((error: unknown) => {
      throw explainFailure('Emscripten', error);
    });
  };
  return cached(modelEntry(hardware, sources, exposure), build, {
    activity: `compiling ${hardware.top}`,
    signal,
    onWait: onProgress,
  });
}
