import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { configureCore, FULL, sources } from '#testing';
import { temporaryFolder } from '#testing/command-line';
import { nodeRefusal } from '../supported-system.mjs';
import { synthesise } from '../pipeline/synthesis';
import { ensureCompilers, ensureTools, folderOf } from './install';
import { TOOL_SETS } from './platforms';
import { runTool } from './tools';

const OWN_ARCH = process.arch;
const pretendArm = () => Object.defineProperty(process, 'arch', { value: 'arm64' });

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  Object.defineProperty(process, 'arch', { value: OWN_ARCH });
});

/** A stand-in for conda, whose fourth argument is the folder to fill. */
function installConda(folder, body) {
  const script = `#!${process.execPath}\nconst fs = require('fs'), prefix = process.argv[5];\n${body}`;
  writeFileSync(join(folder, 'conda'), script, { mode: 0o755 });
}

function emptyMachine() {
  const bin = temporaryFolder();
  vi.stubEnv('PATH', bin);
  vi.stubEnv('CURVESCOPE_CACHE', temporaryFolder());
  vi.spyOn(process.stderr, 'write').mockImplementation(() => true);
  return { bin, told: vi.spyOn(console, 'error').mockImplementation(() => undefined) };
}

it('says what to do when an install fails, and recovers from its remains', async () => {
  const { bin, told } = emptyMachine();

  await expect(ensureCompilers()).rejects.toThrow(
    /python3 is not on the PATH[\s\S]*Put micromamba/,
  );
  expect(told).toHaveBeenCalledWith(expect.stringMatching(/verilator=5.052[\s\S]*600 MB/));

  installConda(
    bin,
    "fs.mkdirSync(prefix); fs.writeFileSync(prefix + '/half', ''); process.exit(1);",
  );
  await expect(ensureCompilers()).rejects.toThrow(/could not be installed: conda failed/);

  installConda(bin, 'fs.mkdirSync(prefix);');
  const prefix = await ensureCompilers();
  expect(existsSync(join(prefix, 'half'))).toBe(false);

  installConda(bin, 'process.exit(1);');
  expect(await ensureCompilers()).toBe(prefix);
});

it.each([
  ['critical libmamba Could not solve for environment specs', /does not have all of them for/],
  ['Download error (6) Could not resolve host\nCould not solve', /could not be downloaded/],
  ['OSError: [Errno 28] No space left on device', /The disk is full/],
  ['Segmentation fault', /failed \(exit status 1\)\.\nSegmentation fault$/],
])('names the cause of "%s"', async (printed, cause) => {
  installConda(emptyMachine().bin, `console.error(${JSON.stringify(printed)}); process.exit(1);`);
  await expect(ensureCompilers()).rejects.toThrow(cause);
});

/** Gives what the installer has been asked for so far, a line for each call. */
function recordRequests(bin) {
  const log = join(bin, 'asked');
  const record = `fs.appendFileSync(${JSON.stringify(log)}, process.argv.slice(9).join(' ') + '\\n');`;
  installConda(bin, `fs.mkdirSync(prefix); ${record}`);
  return () => readFileSync(log, 'utf8').trim().split('\n');
}

it('fetches a tool only when it is needed, and several under one announcement', async () => {
  const { bin, told } = emptyMachine();
  const asked = recordRequests(bin);
  await ensureCompilers();
  expect(asked()).toEqual(['verilator=5.052 emscripten=4.0.9']);
  await ensureTools('compilers', 'yosys', 'icarus');
  expect(asked().slice(1)).toEqual(['yosys=0.69', 'iverilog=13_0']);
  expect(told.mock.calls.slice(1)).toEqual([
    [expect.stringMatching(/^Installing yosys=\S+ iverilog/)],
  ]);
});

it('asks conda-forge on ARM only for what it builds there', async () => {
  pretendArm();
  const asked = recordRequests(emptyMachine().bin);
  await ensureTools('compilers', 'yosys', 'icarus');
  expect(asked()).toEqual(['verilator=5.052 emscripten=4.0.9']);
  await expect(runTool('iverilog', ['-V'])).rejects.toThrow(/no Icarus Verilog for \w+ on arm64/);
});

it.runIf(FULL)('gets the same figures on ARM, from the portable Yosys', async () => {
  const { design } = await configureCore('ckm');
  const [native, tools] = [await synthesise(design, sources), await ensureCompilers()];
  const cache = temporaryFolder();
  vi.stubEnv('CURVESCOPE_CACHE', cache);
  pretendArm();
  symlinkSync(tools, folderOf(TOOL_SETS.compilers));
  const portable = await synthesise(design, sources);
  expect(existsSync(join(cache, 'yowasp'))).toBe(true);
  expect(portable.flipFlops).toBe(native.flipFlops);
  expect(portable.lut6 / native.lut6).toBeCloseTo(1, 1);
});

it('admits only the Node versions that Vite runs on', () => {
  const admitted = (version) => nodeRefusal(version) === null;
  expect(['20.19.0', '20.20.2', '22.12.0', '24.0.0', '26.1.0'].every(admitted)).toBe(true);
  expect(['18.20.4', '20.18.3', '21.7.3', '22.0.0', '22.11.0'].filter(admitted)).toEqual([]);
  expect(nodeRefusal('21.7.3')).toMatch(/needs Node 20 \(from 20.19\).*This is Node 21.7.3/);
});
