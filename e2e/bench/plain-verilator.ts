/** What a designer would otherwise use: Verilator's own build, with a C++ bench that checks one k·P. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Run } from '#sim';
import { runCore, sources } from '#testing';
import {
  compilationOf,
  designArguments,
  runProcess,
  runTool,
  withScratchFolder,
  writeFiles,
} from '#tools';

/** `--unroll-count` is the flag that keeps our own builds short. */
const BUILD = '--cc --exe --build -j 0 --unroll-count 1 -Wno-fatal --prefix Vtop'.split(' ');
/** A rebuild would compile the runtime again, and ours does not. */
const KEEP_RUNTIME = ['-MAKEFLAGS', '-o verilated.o -o verilated_threads.o'];

/** Verilator keeps a port of over 64 bits as an array of words. */
function wordsOf({ name, width }, value: bigint): [place: string, value: bigint][] {
  if (width <= 64) return [[`top.${name}`, value]];
  return Array.from({ length: Math.ceil(width / 32) }, (_, word) => [
    `top.${name}[${word}]`,
    BigInt.asUintN(32, value >> BigInt(32 * word)),
  ]);
}

function benchFor(run: Run): string {
  const changes = run.recording.stimulus.flatMap(({ cycle, port, value }) =>
    wordsOf(port, BigInt(value)).map(
      ([place, word]) => `advanceTo(${cycle}); ${place} = ${word}u;`,
    ),
  );
  const last = run.frame(run.totalCycles);
  const checks = run.model.signals
    .filter(({ kind }) => kind === 'output')
    .flatMap((port) => wordsOf(port, last.value(port.name)))
    .map(([place, word]) => `${place} == ${word}u`);
  return `#include "Vtop.h"
static Vtop top;
static int now;
static void tick() { top.clk_i = 0; top.eval(); top.clk_i = 1; top.eval(); }
static void advanceTo(int cycle) { for (; now < cycle; now++) tick(); }
int main() {
  tick(); top.rst_ni = 1;
  ${changes.join('\n  ')}
  advanceTo(${run.totalCycles});
  puts(${checks.join(' && ')} ? "PASS" : "FAIL");
}
`;
}

/** From each save of an edit to the verdict. */
export async function plainVerdictTimes(file: string, edits: ((text: string) => string)[]) {
  const { configuration, run } = await runCore('ladder');
  const compilation = await compilationOf(configuration.design.hardware(), sources);
  const bench = benchFor(run);
  return withScratchFolder(async (cwd) => {
    async function timeVerdict(...flags: string[]): Promise<number> {
      const start = performance.now();
      await runTool(
        'verilator_bin',
        [...BUILD, ...flags, ...designArguments(compilation), 'bench.cpp'],
        {
          cwd,
        },
      );
      assert.match(await runProcess(join(cwd, 'obj_dir/Vtop'), []), /PASS/);
      return performance.now() - start;
    }
    await writeFiles(cwd, { ...compilation.files, 'bench.cpp': bench });
    await timeVerdict();
    const times = [];
    for (const edit of edits) {
      await writeFiles(cwd, { [file]: edit(compilation.files[file]) });
      times.push(await timeVerdict(...KEEP_RUNTIME));
    }
    return times;
  });
}
