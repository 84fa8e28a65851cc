import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { configureCore, sources } from '../testing';
import { temporaryFolder } from '../testing/command-line';
import { cached, cachePath } from './cache';
import { isRunning } from './lock';
import { modelEntry } from './model';
import { PACKAGE_ROOT } from './paths';
import { runProcess } from './process';

beforeEach(() => void vi.stubEnv('CURVESCOPE_CACHE', temporaryFolder()));
afterEach(() => vi.unstubAllEnvs());

const write = (text) => async (folder) => (writeFileSync(join(folder, 'out'), text), 'out');

/** Another process that has written half of an entry, and finishes when its input ends. */
async function startOtherWriter() {
  const script = `
    import { writeFileSync } from 'node:fs';
    import { cached } from './wasm/build/cache.ts';
    await cached('entry', async (folder) => {
      writeFileSync(folder + '/out', 'theirs');
      console.log('half');
      await process.stdin.toArray();
      return 'out';
    });`;
  const child = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', script], {
    cwd: PACKAGE_ROOT,
  });
  await once(child.stdout, 'data');
  return child;
}

it('lets two processes share one build', async () => {
  const other = await startOtherWriter();
  const ours = cached('entry', write('ours'));
  other.stdin.end();
  expect(readFileSync(await ours, 'utf8')).toBe('theirs');
});

it('keeps nothing of a killed build, and recovers', async () => {
  const other = await startOtherWriter();
  other.kill('SIGKILL');
  await once(other, 'close');
  expect(existsSync(cachePath('entry'))).toBe(false);
  expect(readFileSync(await cached('entry', write('ours')), 'utf8')).toBe('ours');
  expect(readdirSync(cachePath('scratch'))).toEqual([]);
});

it('names a model by its logic, not by its comments or by the curve within a field', async () => {
  const entry = async (curve, change = (text) => text) => {
    const rtl = { ...sources, 'lib/karatsuba.sv': change(sources['lib/karatsuba.sv']) };
    return modelEntry((await configureCore('ladder', { curve }, rtl)).design.hardware(), rtl);
  };
  const original = await entry('B-163');
  expect(await entry('K-163')).toBe(original);
  expect(await entry('B-163', (text) => `// A remark\n${text}`)).toBe(original);
  expect(await entry('B-163', (text) => text.replace('a & b', 'a | b'))).not.toBe(original);
  expect(await entry('B-233')).not.toBe(original);
});

it('ends a tool at its time limit or on request', async () => {
  const forever = ['-e', 'console.log(process.pid); setInterval(() => {}, 1000)'];
  const late = await runProcess(process.execPath, forever, { timeLimitMs: 3000 }).catch(
    (error) => error,
  );
  expect(late.message).toMatch(/stopped at its limit of 3 s/);
  expect(isRunning(Number(late.output))).toBe(false);
  await expect(
    runProcess(process.execPath, forever, { signal: AbortSignal.timeout(50) }),
  ).rejects.toThrow(/abort/);
});
