import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { findCurve } from '#math';
import { isClock, NS_PER_CYCLE } from '#sim';
import { opensslMultiple, readVcd, runCore } from '#testing';

const folder = mkdtempSync(join(tmpdir(), 'curvescope-dump-'));
afterAll(() => rmSync(folder, { recursive: true }));

function runLadder(...flags: string[]) {
  const script = ['--import', 'tsx', join(import.meta.dirname, 'main.ts')];
  return spawnSync(process.execPath, [...script, 'run', 'ladder', ...flags], { encoding: 'utf8' });
}

describe('run --vcd', () => {
  it('writes what the model holds, and ends on the result that OpenSSL gives', async () => {
    const { run } = await runCore('ladder', { k: 0x1fn });
    const [path, from] = [join(folder, 'ladder.vcd'), run.totalCycles - 300];
    expect(runLadder('--k', '1f', '--vcd', path, '--vcd-from', String(from)).status).toBe(0);

    const variables = await readVcd(path);
    const trace = run.trace(from, run.totalCycles);
    const frames = Array.from({ length: 301 }, (_, index) => trace.frame(from + index));
    const signals = run.signals.filter(({ name }) => !isClock(run.manifest, name));
    expect(signals.some(({ width }) => width > 256)).toBe(true);
    for (const { name, width } of signals) {
      const changes = frames
        .filter((frame, index) => frame.value(name) !== frames[index - 1]?.value(name))
        .map((frame) => [frame.cycle * NS_PER_CYCLE, frame.value(name)]);
      expect(variables.get(name), name).toEqual({ width, changes });
    }
    const [x, y] = ['x_o', 'y_o'].map((name) => variables.get(name)!.changes.at(-1)![1]);
    expect({ x, y }).toEqual(opensslMultiple(findCurve('B-163')!, 0x1fn));
  });

  const unwritten = join(folder, 'unwritten.vcd');
  it.each([
    [['--vcd', folder], 'not the folder'],
    [['--vcd', join(folder, 'missing', 'a.vcd')], 'there is no folder'],
    [['--vcd-to', '5'], 'need --vcd'],
    [['--vcd', unwritten, '--vcd-to', '999999'], 'not a part of the run'],
  ])('refuses bad flags (%#)', (flags, cause) => {
    const { status, stderr } = runLadder(...flags);
    expect(stderr).toContain(cause);
    expect(status).toBe(2);
    expect(existsSync(unwritten)).toBe(false);
  });
});
