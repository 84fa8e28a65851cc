/** Builds Verilator itself as WebAssembly, from its makers' source. No registry has such a build. */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { BROWSER_TOOL_VERSIONS, TOOL_VERSIONS } from '#design';
import { MEMORY_LIMIT_BYTES } from '../browser/limits';
import { cachedFolder, cachePath } from '../cache';
import { hashOf } from '../pipeline/hash';
import { ToolError } from '../pipeline/tool-error';
import { runProcess } from '../process';
import { ensurePackages, folderOf } from '../toolchain/install';
import { runTool } from '../toolchain/tools';

const VERSION = BROWSER_TOOL_VERSIONS.verilator;
const SOURCE_SHA256 = '2d3f8aeadc27f6ed87a54077ea80a190475570e69a1d87b09860c7c102bd1756';
/** The second keeps the same file after Debian has moved on to another release. */
const SOURCE_PLACES = [
  `https://deb.debian.org/debian/pool/main/v/verilator/verilator_${VERSION}.orig.tar.gz`,
  'https://snapshot.debian.org/file/190fa9f789df968e63630d050de862f235083065',
];
const PARSER_TOOLS = { specs: ['bison=3.8', 'flex=2.6'], downloadMb: 5, diskMb: 15 };
const BUILD_LIMIT_MS = 3 * 60 * 60_000;

const LINK_FLAGS = [
  // This Emscripten's Binaryen refuses its own flags above -O1.
  ...['-O1', '-g0', '-Wl,--strip-all,--compress-relocations', '-sASSERTIONS=0'],
  ...['-sMODULARIZE', '-sEXPORT_ES6', '-sENVIRONMENT=worker', '-sINVOKE_RUN=0', '-sEXIT_RUNTIME'],
  '-sEXPORTED_RUNTIME_METHODS=FS,callMain',
  ...['-sALLOW_MEMORY_GROWTH', '-sINITIAL_HEAP=32MB', `-sMAXIMUM_MEMORY=${MEMORY_LIMIT_BYTES}`],
  ...['-sSTACK_SIZE=16MB', '-sSTACK_OVERFLOW_CHECK=1'],
  // Only --threads and -j ask which processors there are.
  '-sERROR_ON_UNDEFINED_SYMBOLS=0',
];

/** What Verilator's `configure` would find, if its checks ran under Emscripten. The rest is empty. */
const CONFIGURATION: Readonly<Record<string, string>> = {
  ...{ srcdir: '.', CXX: 'em++', LEX: 'flex', PYTHON3: 'python3', EXEEXT: '.mjs' },
  CFG_CXXFLAGS_OPT: '-O2 -std=c++17 -w -fno-exceptions -fpch-instantiate-templates',
  CFG_CXXFLAGS_SRC: `-DVL_IGNORE_UNKNOWN_ARCH -DDEFENV_VERILATOR_ROOT='"/verilator"'`,
  ...{ CFG_CXXFLAGS_PCH_I: '-include-pch', CFG_GCH_IF_CLANG: '.gch' },
  ...{ PACKAGE_NAME: 'Verilator', PACKAGE_VERSION: VERSION },
  VERILATOR_VERSION_INTEGER: `${VERSION.replace('.', '')}000`,
};

const PACKAGE_HEADER = `#define PACKAGE_STRING "Verilator ${VERSION}"
#define PACKAGE_VERSION_NUMBER_STRING "${VERSION}"
#define HAVE_CONFIG_PACKAGE
`;

const OBJECTS = hashOf([SOURCE_SHA256, TOOL_VERSIONS.emscripten, CONFIGURATION, PACKAGE_HEADER]);
export const VERILATOR_IDENTITY = hashOf([OBJECTS, LINK_FLAGS]);

async function downloadSource(): Promise<Buffer> {
  const failures: string[] = [];
  for (const place of SOURCE_PLACES) {
    try {
      const response = await fetch(place);
      if (!response.ok) throw new Error(`HTTP status ${response.status}`);
      const archive = Buffer.from(await response.arrayBuffer());
      if (createHash('sha256').update(archive).digest('hex') === SOURCE_SHA256) return archive;
      throw new Error('not the expected file');
    } catch (error) {
      failures.push(`${place}: ${(error as Error).message}`);
    }
  }
  throw new ToolError(`Verilator's source could not be downloaded.\n${failures.join('\n')}`);
}

async function prepareSource(root: string, parserTools: string): Promise<void> {
  await mkdir(join(root, 'src/obj'), { recursive: true });
  await writeFile(join(root, 'source.tar.gz'), await downloadSource());
  await runProcess('tar', ['-xzf', 'source.tar.gz', '--strip-components=1'], { cwd: root });
  await writeFile(join(root, 'src/config_package.h'), PACKAGE_HEADER);
  await writeFile(join(root, 'src/config_rev.h'), 'static const char* DTVERSION_rev = "wasm";\n');
  await copyFile(join(parserTools, 'include/FlexLexer.h'), join(root, 'src/FlexLexer.h'));
  // The makefile comes last: that it exists says that the source is whole.
  for (const path of ['include/verilated_config.h', 'src/Makefile_obj']) {
    const template = await readFile(join(root, `${path}.in`), 'utf8');
    await writeFile(
      join(root, path),
      template.replace(/@(\w+)@/g, (_, name) => CONFIGURATION[name] ?? ''),
    );
  }
}

async function compile(root: string, parserTools: string): Promise<void> {
  const make = (...goals: string[]): Promise<string> =>
    runTool(
      'make',
      [
        ...['-f', '../Makefile_obj', `-j${availableParallelism()}`],
        ...[`YACC=${parserTools}/bin/bison`, `LEX=${parserTools}/bin/flex`],
        ...[`LDFLAGS=${LINK_FLAGS.join(' ')}`, 'CFG_CXXFLAGS_PCH=-x c++-header', ...goals],
      ],
      {
        name: 'Building Verilator',
        cwd: join(root, 'src/obj'),
        env: { M4: join(parserTools, 'bin/m4') },
        timeLimitMs: BUILD_LIMIT_MS,
        background: true,
      },
    );
  await make('serial');
  await make();
}

/** A folder with `verilator_bin.mjs`, `verilator_bin.wasm`, `include/` and the licences. */
export function ensureBrowserVerilator(onProgress?: (step: string) => void): Promise<string> {
  const build = async (folder: string): Promise<void> => {
    onProgress?.(`Building Verilator ${VERSION} for the browser (once, about 8 processor-minutes)`);
    // This folder outlives an interrupted build, which then goes on where it was.
    const root = cachePath(`kit/verilator-objects-${OBJECTS}`);
    await ensurePackages([PARSER_TOOLS]);
    const parserTools = folderOf(PARSER_TOOLS);
    if (!existsSync(join(root, 'src/Makefile_obj'))) await prepareSource(root, parserTools);
    await compile(root, parserTools);
    for (const name of ['verilator_bin.mjs', 'verilator_bin.wasm', 'include', 'LICENSES']) {
      await cp(join(root, name), join(folder, name), { recursive: true });
    }
    await rm(root, { recursive: true });
  };
  return cachedFolder(`kit/verilator-${VERILATOR_IDENTITY}`, build, {
    activity: 'building Verilator for the browser',
  });
}
