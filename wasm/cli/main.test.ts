// The command as a process of its own: its signals and its standard output.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { temporaryFile, temporaryFolder } from '#testing/command-line';
import { PACKAGE_ROOT } from '#tools';

function start(words, { stdout = 'ignore', env = process.env } = {}) {
  const args = ['--import', 'tsx', 'wasm/cli/main.ts', ...words.split(' ')];
  const child = spawn(process.execPath, args, {
    cwd: PACKAGE_ROOT,
    env,
    stdio: ['ignore', stdout, 'pipe'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const started = { child, told: '', ended: once(child, 'close') };
  child.stderr.on('data', (chunk) => (started.told += chunk));
  return started;
}

const patiently = (check) => vi.waitFor(check, { timeout: 120_000 });

it.runIf(existsSync('/dev/full'))('fails when its output cannot be written', async () => {
  const run = start('sweep ckm --width 4..8', { stdout: openSync('/dev/full', 'w') });
  expect(await run.ended).toEqual([1, null]);
  expect(run.told).toMatch(/could not be written: ENOSPC/);
});

it('ends quietly when its reader has left', async () => {
  const run = start('sweep ckm --width 4..8', { stdout: 'pipe' });
  run.child.stdout.destroy();
  expect(await run.ended).toEqual([0, null]);
  expect(run.told).not.toMatch(/error/i);
});

it.each(['SIGINT', 'SIGTERM'])(
  'leaves %s to the system, which waits for nothing',
  async (signal) => {
    const file = temporaryFile(`curve,k,qx,qy\n${'B-163,1f,2,3\n'.repeat(100_000)}`);
    const run = start(`check ladder ${file}`);
    await patiently(() => expect(run.told).toContain('Reading 100,000 cases'));
    run.child.kill(signal);
    expect(await run.ended).toEqual([null, signal]);
  },
);

it('leaves no tool running and no lock behind when it is stopped', async () => {
  const [bin, cache] = [temporaryFolder(), temporaryFolder()];
  const pidFile = join(bin, 'pid');
  writeFileSync(join(bin, 'micromamba'), `#!/bin/sh\necho $$ > ${pidFile}\nexec /bin/sleep 600`, {
    mode: 0o755,
  });
  const env = { ...process.env, PATH: `${bin}:${process.env.PATH}`, CURVESCOPE_CACHE: cache };
  const run = start('run ckm', { env });
  await patiently(() => expect(readFileSync(pidFile, 'utf8')).toMatch(/^\d+\n/));
  const tool = Number(readFileSync(pidFile, 'utf8'));
  expect(readdirSync(join(cache, 'locks'))).not.toEqual([]);
  run.child.kill('SIGTERM');
  await patiently(() => {
    expect(() => process.kill(tool, 0)).toThrow('ESRCH');
    expect([...readdirSync(join(cache, 'locks')), ...readdirSync(join(cache, 'scratch'))]).toEqual(
      [],
    );
  });
});
