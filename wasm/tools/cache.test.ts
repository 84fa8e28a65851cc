import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { configureCore, sources } from '#testing';
import { temporaryFolder } from '#testing/command-line';
import { cached, cachedFolder, cachePath, readCached } from './cache';
import { modelEntry } from './pipeline/model';
import { PACKAGE_ROOT } from './paths';
import { runProcess } from './process';

beforeEach(() => void vi.stubEnv('CURVESCOPE_CACHE', temporaryFolder()));
afterEach(() => vi.unstubAllEnvs());

const testing = { activity: 'making an entry' };
const make = (text, options = {}) =>
  cached('shelf/entry', async () => Buffer.from(text), { ...testing, ...options }).then(String);

function cutShort(folder) {
  for (const name of readdirSync(folder, { recursive: true })) {
    const file = statSync(join(folder, name));
    if (file.isFile()) truncateSync(join(folder, name), Math.floor(file.size / 2));
  }
}

/** Another process that is making the entry, and finishes when its input ends. */
async function startOtherWriter() {
  const script = `
    import { cached } from './wasm/tools/cache.ts';
    await cached('shelf/entry', async () => {
      console.log('half');
      await process.stdin.toArray();
      return Buffer.from('theirs');
    }, {});`;
  const child = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', script], {
    cwd: PACKAGE_ROOT,
  });
  await once(child.stdout, 'data');
  return child;
}

it('lets two processes share one build, and says what it waits for', async () => {
  const other = await startOtherWriter();
  const onWait = vi.fn(() => other.stdin.end());
  expect(await make('ours', { onWait })).toBe('theirs');
  expect(onWait.mock.calls).toEqual([
    ['Waiting for another Curvescope process, which is making an entry'],
  ]);
});

it('keeps nothing of a killed build, and outwaits its lock whoever has its process id', async () => {
  const other = await startOtherWriter();
  other.kill('SIGKILL');
  await once(other, 'close');
  expect(await readCached('shelf/entry')).toBeNull();
  expect(await make('ours', { onWait: vi.fn() })).toBe('ours');
});

it.each(['content-v2', 'index-v5', ''])('makes again what is cut short in "%s"', async (part) => {
  await make('the whole text');
  cutShort(cachePath(`stores/shelf/${part}`));
  expect(await readCached('shelf/entry')).toBeNull();
  expect(await make('the whole text')).toBe('the whole text');
  expect(String(await readCached('shelf/entry'))).toBe('the whole text');
});

it('makes a folder again when a file in it is cut short, and only then', async () => {
  const fill = vi.fn(async (folder) => writeFileSync(join(folder, 'object'), 'the whole text'));
  const folder = await cachedFolder('shelf/folder', fill, testing);
  await cachedFolder('shelf/folder', fill, testing);
  expect(fill).toHaveBeenCalledTimes(1);
  cutShort(folder);
  await cachedFolder('shelf/folder', fill, testing);
  expect(readFileSync(join(folder, 'object'), 'utf8')).toBe('the whole text');
});

it('names a model by all of its text, and not by the curve within a field', async () => {
  const entry = async (curve, change = (text) => text) => {
    const rtl = { ...sources, 'lib/karatsuba.sv': change(sources['lib/karatsuba.sv']) };
    return modelEntry((await configureCore('ladder', { curve }, rtl)).design.hardware(), rtl);
  };
  const original = await entry('B-163');
  expect(await entry('K-163')).toBe(original);
  for (const line of ['// pragma translate_off', '// A remark moves every line', ''])
    expect(await entry('B-163', (text) => `${line}\n${text}`)).not.toBe(original);
  expect(await entry('B-163', (text) => text.replace('a & b', 'a | b'))).not.toBe(original);
  expect(await entry('B-233')).not.toBe(original);
});

it('ends a tool at its time limit or on request', async () => {
  const forever = ['-e', 'console.log(process.pid); setInterval(() => {}, 1000)'];
  const late = await runProcess(process.execPath, forever, { timeLimitMs: 3000 }).catch(
    (error) => error,
  );
  expect(late.message).toMatch(/stopped at its limit of 3 s/);
  expect(() => process.kill(Number(late.output), 0)).toThrow(/ESRCH/);
  await expect(
    runProcess(process.execPath, forever, { signal: AbortSignal.timeout(50) }),
  ).rejects.toThrow(/abort/);
});
