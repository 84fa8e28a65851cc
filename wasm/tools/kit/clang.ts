/** Clang for the browser, with all that a model is compiled and linked against. */
import { join, normalize } from 'node:path';
import { TOOL_VERSIONS } from '#design';
import { FILE_FOLDER, programOf, type Binaries } from '../browser/archive';
import { CLANG_COMMAND, PLACES, RUNTIME_OBJECTS, SYSTEM_LIBRARIES } from '../browser/clang';
import { TOOL_NAMES } from '../browser/limits';
import { yowaspRunner } from '../browser/run-yowasp';
import { compileRuntimeObjects, linkModel } from '../emscripten';
import { HARNESS_FOLDER } from '../paths';
import { HARNESS_FILES } from '../pipeline/cpp';
import { ensureCompilers } from '../toolchain/install';
import { entriesFrom } from './entries';
import { fetchYowasp } from './yowasp';

/** All that Verilated code includes. */
export const PRECOMPILED = [
  'verilated.h',
  'verilated_syms.h',
  'verilated_dpi.h',
  'svdpi.h',
  'model.h',
];

/** It must come from the Clang that reads it. Resolves to it and the headers that it was made of. */
async function precompileHeader(tool: Binaries, headers: Binaries): Promise<Binaries> {
  const run = await yowaspRunner(await programOf({ ...tool, ...headers }), TOOL_NAMES.clang);
  const source = `${FILE_FOLDER}${PLACES.harness}/all.h`;
  const flags = [
    '-Xclang',
    '-fno-pch-timestamp',
    '-fpch-instantiate-templates',
    '-MD',
    '-MF',
    'used',
  ];
  const header = ['-x', 'c++-header', source.slice(FILE_FOLDER.length - 1), '-o', 'header'];
  const { files } = await run([...CLANG_COMMAND, ...flags, '-c', ...header], {});
  const used = new Set(
    Buffer.from(files.used)
      .toString()
      .split(/\s+/)
      .map((path) => normalize(FILE_FOLDER + path)),
  );
  return {
    ...Object.fromEntries(Object.entries(headers).filter(([path]) => used.has(path))),
    [FILE_FOLDER + PLACES.header]: files.header,
  };
}

/** @param include the headers and runtime of the Verilator that the browser runs. */
export async function clangEntries(include: string, scratch: string): Promise<Binaries> {
  const { entries, resources } = await fetchYowasp('clang', scratch);
  await compileRuntimeObjects(include, scratch);
  // Emscripten makes its libraries when they are first linked.
  await linkModel(RUNTIME_OBJECTS, { cwd: scratch });
  const emscripten = join(await ensureCompilers(), `lib/emscripten-${TOOL_VERSIONS.emscripten}`);
  const sysroot = join(emscripten, 'cache/sysroot');
  const headers = {
    ...(await entriesFrom(join(resources, 'include'), `${FILE_FOLDER}usr/include`)),
    ...(await entriesFrom(join(sysroot, 'include'), FILE_FOLDER + PLACES.sysroot)),
    ...(await entriesFrom(include, FILE_FOLDER + PLACES.verilator)),
    ...(await entriesFrom(HARNESS_FOLDER, FILE_FOLDER + PLACES.harness, HARNESS_FILES)),
    [`${FILE_FOLDER}${PLACES.harness}/all.h`]: Buffer.from(
      PRECOMPILED.map((name) => `#include "${name}"\n`).join(''),
    ),
  };
  const linked = FILE_FOLDER + PLACES.linked;
  return {
    ...entries,
    ...(await precompileHeader(entries, headers)),
    ...(await entriesFrom(HARNESS_FOLDER, FILE_FOLDER + PLACES.harness, ['model.cpp'])),
    ...(await entriesFrom(scratch, linked, RUNTIME_OBJECTS)),
    ...(await entriesFrom(join(sysroot, 'lib/wasm32-emscripten'), linked, SYSTEM_LIBRARIES)),
    ...(await entriesFrom(emscripten, 'emscripten', ['LICENSE'])),
  };
}
