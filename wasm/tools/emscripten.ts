/** Verilated C++ to one WebAssembly file. */
import { readFileSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TOOL_VERSIONS } from '#design';
import { cachedFolder, hashOf } from './cache';
import { HARNESS_FOLDER } from './paths';
import type { ProcessOptions } from './process';
import { ensureInstalled } from './toolchain/install';
import { runTool } from './toolchain/tools';
import { CPP_FOLDER } from './verilator/translate';

const COMPILE_FLAGS = [
  ...['-std=c++17', '-O2', '-msimd128', '-fno-exceptions', '-w'],
  // Enough to unroll the rows of a leaf multiplier, which makes a wide multiplier twice as fast.
  ...['-mllvm', '-unroll-threshold=600'],
  ...['-DVL_IGNORE_UNKNOWN_ARCH', '-DVL_NO_LEGACY', '-DVL_TIME_CONTEXT'],
];
const LINK_FLAGS = [
  // Above -O1 the link runs Binaryen, which takes longer than the compiler and gains no speed.
  ...['-O1', '-g0', '-Wl,--strip-all,--compress-relocations'],
  ...['--no-entry', '-sSTANDALONE_WASM', '-sASSERTIONS=0'],
  ...['-sALLOW_MEMORY_GROWTH', '-sINITIAL_HEAP=1MB', '-sSTACK_SIZE=4MB', '-sMALLOC=emmalloc'],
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
  LINK_FLAGS,
  RUNTIME_UNITS,
  ['harness.cpp', 'model.cpp', 'model.h'].map((name) =>
    readFileSync(join(HARNESS_FOLDER, name), 'utf8'),
  ),
]);

export async function verilatorInclude(): Promise<string> {
  return join(await ensureInstalled(), 'share/verilator/include');
}

async function compileFlags(): Promise<string[]> {
  const include = await verilatorInclude();
  return [...COMPILE_FLAGS, `-I${include}`, `-I${include}/vltstd`];
}

/** The objects and the precompiled header that all models share. */
export async function ensureRuntime(onBuild?: () => void): Promise<string> {
  const include = await verilatorInclude();
  const flags = await compileFlags();
  const compile = async (cwd: string): Promise<void> => {
    onBuild?.();
    const header = ['-x', 'c++-header', join(include, 'verilated.h'), '-o', HEADER];
    const noTimestamp = ['-Xclang', '-fno-pch-timestamp', '-fpch-instantiate-templates'];
    await Promise.all([
      runTool('em++', [...flags, ...noTimestamp, '-c', ...header], { cwd }),
      ...RUNTIME_UNITS.map((unit) => {
        const source = join(unit === 'harness' ? HARNESS_FOLDER : include, `${unit}.cpp`);
        return runTool('em++', [...flags, '-Os', '-c', source, '-o', `${unit}.o`], { cwd });
      }),
    ]);
  };
  // A precompiled header is tied to the very files that it was made from.
  const entry = `runtime/${hashOf([COMPILER_IDENTITY, include])}`;
  return cachedFolder(entry, compile, { activity: 'compiling the simulation runtime' });
}

/** One translation unit parses the headers once. Code that runs only at start-up is not optimised. */
export async function unitySource(cppFolder: string): Promise<string> {
  const units = (await readdir(cppFolder)).filter((name) => name.endsWith('.cpp')).sort();
  const include = (name: string): string => `#include "${name}"`;
  return [
    ...units.filter((name) => !name.includes('__Slow')).map(include),
    include('model.cpp'),
    '#pragma clang optimize off',
    ...units.filter((name) => name.includes('__Slow')).map(include),
    '',
  ].join('\n');
}

/** Compiles the C++ below `options.cwd`. */
export async function compileModel(
  runtime: string,
  options: ProcessOptions & { cwd: string },
): Promise<Buffer> {
  await writeFile(join(options.cwd, 'unity.cpp'), await unitySource(join(options.cwd, CPP_FOLDER)));
  const includes = [
    `-I${CPP_FOLDER}`,
    `-I${HARNESS_FOLDER}`,
    '-include-pch',
    join(runtime, HEADER),
  ];
  await runTool('em++', [...(await compileFlags()), ...includes, '-c', 'unity.cpp'], options);
  const objects = ['unity.o', ...RUNTIME_UNITS.map((unit) => join(runtime, `${unit}.o`))];
  await runTool('em++', [...LINK_FLAGS, ...objects, '-o', 'model.wasm'], options);
  return readFile(join(options.cwd, 'model.wasm'));
}
