/** From RTL to a cached WebAssembly model. */
import { dataFiles, type Compilation, type Hardware } from '#design';
import {
  lintMessages,
  notesOf,
  requireKnownImports,
  withNotes,
  type Message,
  type Sources,
} from '#sim';
import { host } from '#tools/host';
import { withUnityFile } from './cpp';
import { hashOf } from './hash';
import type { JobOptions } from './host';
import { explainFailure } from './tool-error';
import { compilationOf, elaborate, ELABORATOR_IDENTITY } from './verilator/elaborate';
import {
  lint,
  LINT_FLAGS,
  TRANSLATOR_IDENTITY,
  verilate,
  type Exposure,
} from './verilator/translate';
import { keepsStateOutside, readCpp, refuseUnsupported } from './verilator/translated';

export interface ModelOptions extends JobOptions {
  readonly exposure?: Exposure;
}

/** Every character of the RTL goes into the name: tools read comments, and messages hold line numbers. */
function entryOf(
  compilation: Compilation,
  { opaque, repeated }: Hardware,
  exposure: Exposure,
): string {
  const tools = [host.compilerIdentity(), ELABORATOR_IDENTITY, TRANSLATOR_IDENTITY, LINT_FLAGS];
  return `models/${hashOf([tools, compilation, opaque, repeated, exposure])}.wasm`;
}

/** The model's place in the cache, named by a hash of all that goes into it. */
export async function modelEntry(hardware: Hardware, sources: Sources): Promise<string> {
  return entryOf(await compilationOf(hardware, sources), hardware, 'signals');
}

export async function buildModel(
  hardware: Hardware,
  sources: Sources,
  { signal, onProgress, exposure = 'signals' }: ModelOptions = {},
): Promise<Uint8Array> {
  const compilation = await compilationOf(hardware, sources, signal);
  const { files } = compilation;
  const build = async (): Promise<Uint8Array> => {
    onProgress?.('Verilator is translating the RTL');
    const manifest = await elaborate(compilation, signal);
    const translated = await verilate(compilation, manifest, { ...hardware, exposure }, signal);
    const cpp = readCpp(translated);
    refuseUnsupported(cpp, files);
    const [bytes, warnings] = await Promise.all([
      host.compile(withUnityFile(translated), { signal, onProgress }).catch((error: unknown) => {
        throw explainFailure('The C++ compiler', error);
      }),
      lint(compilation, signal),
    ]);
    requireKnownImports(await WebAssembly.compile(bytes as BufferSource));
    const notes = {
      manifest,
      lint: warnings,
      opaque: hardware.opaque ?? [],
      data: dataFiles(files),
      keepsStateOutside: keepsStateOutside(cpp),
    };
    return withNotes(bytes, notes);
  };
  return host.cached(entryOf(compilation, hardware, exposure), build, {
    activity: `compiling ${hardware.top}`,
    signal,
    onWait: onProgress,
  });
}

export async function lintOf(model: Uint8Array): Promise<Message[]> {
  return lintMessages(notesOf(await WebAssembly.compile(model as BufferSource)).lint);
}
