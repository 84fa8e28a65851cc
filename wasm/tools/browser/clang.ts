/** What Emscripten would tell Clang and its linker, for the files that wasm/tools/kit/ puts below /usr. */
import type { Sources } from '#sim';
import {
  COMPILE_FLAGS,
  CPP_FOLDER,
  INITIAL_HEAP_BYTES,
  STACK_BYTES,
  UNITY_FILE,
} from '../pipeline/cpp';
import { MEMORY_LIMIT_BYTES } from './limits';
import type { Runner } from './outcome';

export const PLACES = {
  sysroot: 'usr/emscripten',
  verilator: 'usr/verilator',
  harness: 'usr/harness',
  linked: 'usr/linked',
  header: 'usr/verilated.pch',
};

/** In the linker's order. */
export const SYSTEM_LIBRARIES = [
  'crt1_reactor.o',
  ...[
    'standalonewasm-nocatch-memgrow',
    'stubs',
    'noexit',
    'c',
    'emmalloc',
    'compiler_rt',
    'c++-noexcept',
    'c++abi-noexcept',
  ].map((name) => `lib${name}.a`),
];
export const RUNTIME_OBJECTS = ['verilated.o', 'harness.o'];

export const CLANG_COMMAND = [
  ...['clang++', '--target=wasm32-unknown-emscripten', '-nostdlibinc', ...COMPILE_FLAGS],
  // Someone is waiting for this build, and -O2 would take longer than it saves in the run.
  ...['-O1', '-mllvm', '-disable-lsr', '-Xclang', '-disable-llvm-verifier'],
  ...['/c++/v1', '/compat', ''].flatMap((folder) => ['-isystem', `/${PLACES.sysroot}${folder}`]),
  ...[PLACES.verilator, `${PLACES.verilator}/vltstd`, PLACES.harness].map((path) => `-I/${path}`),
];

const LINK_COMMAND = [
  ...['wasm-ld', '--entry=_initialize', '--import-undefined', '--wrap=fopen'],
  ...['--strip-all', '--compress-relocations', '--no-stack-first', '--global-base=1024'],
  ...['-z', `stack-size=${STACK_BYTES}`, `--initial-heap=${INITIAL_HEAP_BYTES}`],
  `--max-memory=${MEMORY_LIMIT_BYTES}`,
  ...['unity.o', '-o', 'model.wasm'],
  ...[...RUNTIME_OBJECTS, ...SYSTEM_LIBRARIES].map((name) => `/${PLACES.linked}/${name}`),
];

export async function compileWithClang(run: Runner, cpp: Sources): Promise<Uint8Array> {
  const header = ['-include-pch', `/${PLACES.header}`, '-Xclang', '-fno-validate-pch'];
  const compile = [...CLANG_COMMAND, ...header, `-I${CPP_FOLDER}`, '-c', UNITY_FILE];
  const { files } = await run(compile, cpp);
  return (await run(LINK_COMMAND, files)).files['model.wasm'].slice();
}

/** Besides the archives, whose names are hashes. */
export const CLANG_IDENTITY = [CLANG_COMMAND, LINK_COMMAND];
