/** From RTL to a cached WebAssembly model. */
import { dataFiles, type Compilation, type Hardware } from '#design';
import {
  lintMessages,
  notesOf,
  requireKnownImports,
  withNotes,
  type Manifest,
  type Message,
  type Sources,
} from '#sim';
import { cached, hashOf } from './cache';
import { compileModel, COMPILER_IDENTITY, ensureRuntime } from './emscripten';
import { compilationOf, elaborate, ELABORATOR_IDENTITY } from './verilator/elaborate';
import {
  exposureFile,
  lint,
  LINT_FLAGS,
  verilate,
  VERILATOR_FLAGS,
  type Exposure,
} from './verilator/translate';
import { keepsStateOutside, readCpp, refuseUnsupported } from './verilator/translated';
import { explainFailure } from './workspace';

export interface ModelOptions {
  readonly signal?: AbortSignal;
  /** Hears of each step, and of none when the model is in the cache. */
  readonly onProgress?: (step: string) => void;
  readonly exposure?: Exposure;
}

/** Every character of the RTL goes into the name: tools read comments, and messages hold line numbers. */
function entryOf(compilation: Compilation, { opaque }: Hardware, exposure: Exposure): string {
  const tools = [COMPILER_IDENTITY, ELABORATOR_IDENTITY, VERILATOR_FLAGS, LINT_FLAGS];
  return `models/${hashOf([tools, compilation, opaque, exposure])}.wasm`;
}

/** The model's place in the cache, named by a hash of all that goes into it. */
export async function modelEntry(hardware: Hardware, sources: Sources): Promise<string> {
  return entryOf(await compilationOf(hardware, sources), hardware, 'signals');
}

export function withExposure(
  compilation: Compilation,
  manifest: Manifest,
  { opaque = [] }: Hardware,
  exposure: Exposure,
): Compilation {
  const files = { 'exposed.vlt': exposureFile(manifest, opaque, exposure), ...compilation.files };
  return { ...compilation, files };
}

export async function buildModel(
  hardware: Hardware,
  sources: Sources,
  { signal, onProgress, exposure = 'signals' }: ModelOptions = {},
): Promise<Buffer> {
  const compilation = await compilationOf(hardware, sources, signal);
  const { files } = compilation;
  const build = async (cwd: string): Promise<Buffer> => {
    onProgress?.('Verilator is translating the RTL');
    const manifest = await elaborate(compilation, signal);
    await verilate(withExposure(compilation, manifest, hardware, exposure), { cwd, signal });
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
      lint(compilation, signal),
    ]);
    requireKnownImports(await WebAssembly.compile(bytes as BufferSource));
    const notes = {
      manifest,
      lint: warnings,
      data: dataFiles(files),
      keepsStateOutside: keepsStateOutside(cpp),
    };
    return Buffer.from(withNotes(bytes, notes));
  };
  return cached(entryOf(compilation, hardware, exposure), build, {
    activity: `compiling ${hardware.top}`,
    signal,
    onWait: onProgress,
  });
}

export async function lintOf(model: Uint8Array): Promise<Message[]> {
  return lintMessages(notesOf(await WebAssembly.compile(model as BufferSource)).lint);
}
