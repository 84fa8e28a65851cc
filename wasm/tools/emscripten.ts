/** Verilated C++ to one WebAssembly file. */
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TOOL_VERSIONS } from '#design';
import type { Sources } from '#sim';
import { cachedFolder, withScratchFolder } from './cache';
import { HARNESS_FOLDER } from './paths';
import {
  COMPILE_FLAGS,
  CPP_FOLDER,
  HARNESS_FILES,
  INITIAL_HEAP_BYTES,
  STACK_BYTES,
  UNITY_FILE,
} from './pipeline/cpp';
import { hashOf } from './pipeline/hash';
import type { JobOptions } from './pipeline/host';
import { ensureCompilers } from './toolchain/install';
import { runTool } from './toolchain/tools';
import { writeFiles } from './workspace';

// The threshold unrolls the rows of a leaf multiplier, which makes a wide multiplier twice as fast.
export const UNROLLING = ['-mllvm', '-unroll-threshold=600'];
const OPTIMISE = ['-O2', ...UNROLLING];
const LINK_FLAGS = [
  // Above -O1 the link runs Binaryen, which takes longer than the compiler and gains no speed.
  ...['-O1', '-g0', '-Wl,--strip-all,--compress-relocations'],
  ...['--no-entry', '-sSTANDALONE_WASM', '-sASSERTIONS=0'],
  ...['-sALLOW_MEMORY_GROWTH', '-sMALLOC=emmalloc'],
  ...[`-sINITIAL_HEAP=${INITIAL_HEAP_BYTES}`, `-sSTACK_SIZE=${STACK_BYTES}`],
  '-Wl,--wrap=fopen',
  // What is undefined becomes an import, which wasm/sim/instance.ts provides or refuses by name.
  ...['-sERROR_ON_UNDEFINED_SYMBOLS=0', '-sWARN_ON_UNDEFINED_SYMBOLS=0'],
];
const RUNTIME_UNITS = ['verilated', 'harness'];
const HEADER = 'verilated.pch';

/** Everything besides the RTL that decides what a model contains. */
export const COMPILER_IDENTITY = hashOf([
  TOOL_VERSIONS,
  COMPILE_FLAGS,
  OPTIMISE,
  LINK_FLAGS,
  RUNTIME_UNITS,
  HARNESS_FILES.map((name) => readFileSync(join(HARNESS_FOLDER, name), 'utf8')),
]);

export async function verilatorInclude(): Promise<string> {
  return join(await ensureCompilers(), 'share/verilator/include');
}

const compileFlags = (include: string): string[] => [
  ...COMPILE_FLAGS,
  ...OPTIMISE,
  `-I${include}`,
  `-I${include}/vltstd`,
];

/** Verilator's runtime and the harness, as `verilated.o` and `harness.o`. */
export async function compileRuntimeObjects(include: string, cwd: string): Promise<void> {
  const compile = (unit: string): Promise<string> => {
    const source = join(unit === 'harness' ? HARNESS_FOLDER : include, `${unit}.cpp`);
    // The harness is in every cycle's path, and the runtime only in every model's download.
    const flags = [...compileFlags(include), ...(unit === 'harness' ? [] : ['-Os'])];
    return runTool('em++', [...flags, '-c', source, '-o', `${unit}.o`], { cwd });
  };
  await Promise.all(RUNTIME_UNITS.map(compile));
}

export async function linkModel(
  objects: readonly string[],
  options: { cwd: string; signal?: AbortSignal },
): Promise<Uint8Array> {
  await runTool('em++', [...LINK_FLAGS, ...objects, '-o', 'model.wasm'], options);
  return readFile(join(options.cwd, 'model.wasm'));
}

/** The objects and the precompiled header that all models share. */
export async function ensureRuntime(onBuild?: () => void): Promise<string> {
  const include = await verilatorInclude();
  const flags = compileFlags(include);
  const compile = async (cwd: string): Promise<void> => {
    onBuild?.();
    const header = ['-x', 'c++-header', join(include, 'verilated.h'), '-o', HEADER];
    const noTimestamp = ['-Xclang', '-fno-pch-timestamp', '-fpch-instantiate-templates'];
    await Promise.all([
      runTool('em++', [...flags, ...noTimestamp, '-c', ...header], { cwd }),
      compileRuntimeObjects(include, cwd),
    ]);
  };
  // A precompiled header is tied to the very files that it was made from.
  const entry = `runtime/${hashOf([COMPILER_IDENTITY, include])}`;
  return cachedFolder(entry, compile, { activity: 'compiling the simulation runtime' });
}

export async function compileModel(
  cpp: Sources,
  { signal, onProgress }: JobOptions,
): Promise<Uint8Array> {
  const runtime = await ensureRuntime(() =>
    onProgress?.('Compiling the simulation runtime (once, about a minute)'),
  );
  onProgress?.('Emscripten is compiling the model');
  const includes = [
    `-I${CPP_FOLDER}`,
    `-I${HARNESS_FOLDER}`,
    '-include-pch',
    join(runtime, HEADER),
  ];
  const objects = ['unity.o', ...RUNTIME_UNITS.map((unit) => join(runtime, `${unit}.o`))];
  return withScratchFolder(async (cwd) => {
    await writeFiles(cwd, cpp);
    await runTool(
      'em++',
      [...compileFlags(await verilatorInclude()), ...includes, '-c', UNITY_FILE],
      { cwd, signal },
    );
    return linkModel(objects, { cwd, signal });
  });
}
