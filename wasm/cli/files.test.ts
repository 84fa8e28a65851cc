import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { curvescope, temporaryFile, temporaryFolder } from '#testing/command-line';
import { readTextFile } from '#tools';
import { outputFolder } from './files';

/** `proj` has a file and an empty folder; `links` leads into it. */
function project() {
  const root = realpathSync(temporaryFolder());
  mkdirSync(join(root, 'proj/empty'), { recursive: true });
  writeFileSync(join(root, 'proj/Makefile'), 'mine');
  mkdirSync(join(root, 'links'));
  for (const [name, target] of Object.entries({ full: '', empty: 'empty', broken: 'gone' }))
    symlinkSync(join(root, 'proj', target), join(root, 'links', name));
  return root;
}

it.each([
  ['proj/new/..', /proj is not empty/],
  ['proj/new/deeper/../.././', /proj is not empty/],
  ['new/../links/full', /proj is not empty/],
  ['links/empty/..', /proj is not empty/],
  ['links/broken', /leads nowhere/],
  ['proj/Makefile/out', /Makefile is a file/],
])('no command writes to %s', async (path, cause) => {
  const root = project();
  for (const command of ['export ckm', 'build']) {
    const { status, stderr } = await curvescope(`${command} --out`, `${root}/${path}`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
  }
  expect(readdirSync(join(root, 'proj')).sort()).toEqual(['Makefile', 'empty']);
});

it('writes where the system would', () => {
  const root = project();
  expect(outputFolder(`${root}/links/empty/../out`)).toBe(join(root, 'proj/out'));
  expect(outputFolder(`${root}/proj/new/../empty`)).toBe(join(root, 'proj/empty'));
});

/** A named pipe that `cat` fills from a file. */
function pipeFrom(source) {
  const path = join(temporaryFolder(), 'pipe');
  execFileSync('mkfifo', [path]);
  const writer = spawn('sh', ['-c', 'exec cat "$0" > "$1"', source, path], { stdio: 'ignore' });
  onTestFinished(() => void writer.kill());
  return path;
}

it('reads a pipe to its end', () => {
  const text = 'a line\n'.repeat(50_000);
  expect(readTextFile(pipeFrom(temporaryFile(text)))).toBe(text);
});

it.each(['check ladder', 'run ladder --key', 'run rsd --program'])(
  '%s stops reading an endless pipe at the limit',
  async (command) => {
    const { status, stderr } = await curvescope(command, pipeFrom('/dev/zero'));
    expect([status, stderr]).toEqual([2, expect.stringContaining('the limit is 20 MB')]);
  },
);
