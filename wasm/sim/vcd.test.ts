import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { expectedValues, readVcd, RING_BITS, runCounter } from '#testing';
import { NS_PER_CYCLE, writeVcd, type VcdPiece } from './vcd';

const folder = mkdtempSync(join(tmpdir(), 'curvescope-vcd-'));
afterAll(() => rmSync(folder, { recursive: true }));

function readBack(pieces: readonly VcdPiece[]) {
  const path = join(folder, 'run.vcd');
  writeFileSync(path, pieces.map(({ text }) => text).join(''));
  return readVcd(path);
}

function expectedChanges(name: string, from: number, to: number) {
  const values = Array.from({ length: to - from + 1 }, (_, at) => expectedValues(from + at)[name]);
  return values.flatMap((value, at) =>
    value === values[at - 1] ? [] : [[(from + at) * NS_PER_CYCLE, value]],
  );
}

describe('a value change dump', () => {
  it('holds every change of every signal, in pieces of bounded size', async () => {
    const run = await runCounter(1500);
    const pieces: VcdPiece[] = [];
    for (const piece of writeVcd(run, { top: 'top' })) {
      pieces.push(piece);
      run.seek(7);
    }
    expect(pieces.length).toBeGreaterThan(5);
    expect(Math.max(...pieces.map(({ text }) => text.length))).toBeLessThan(140_000);
    expect(pieces.at(-1)!.progress).toBe(1);

    const variables = await readBack(pieces);
    expect(new Map([...variables].map(([name, { width }]) => [name, width]))).toEqual(
      new Map(run.signals.map(({ name, width }) => [name, width])),
    );
    expect(variables.get('ring_q')!.width).toBe(RING_BITS);
    for (const name of Object.keys(expectedValues(0))) {
      expect(variables.get(name)!.changes, name).toEqual(expectedChanges(name, 0, 1500));
    }
  });

  it('can be limited to a range and to some signals, and has a clock', async () => {
    const run = await runCounter(1500);
    const variables = await readBack([
      ...writeVcd(run, { top: 'top', from: 700, to: 701, names: ['ring_q'] }),
    ]);
    expect([...variables.keys()]).toEqual(['clk_i', 'ring_q']);
    expect(variables.get('ring_q')!.changes).toEqual(expectedChanges('ring_q', 700, 701));
    expect(variables.get('clk_i')!.changes.join(' ')).toBe('7000,1 7005,0 7010,1 7015,0');
  });

  it('refuses a range outside the run before writing anything', async () => {
    const run = await runCounter(20);
    for (const range of [{ to: 21 }, { from: 5, to: 4 }, { from: -1 }]) {
      expect(() => writeVcd(run, { top: 'top', ...range })).toThrow('which goes from 0 to 20');
    }
  });
});
