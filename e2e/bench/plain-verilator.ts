/** What a designer would otherwise use: Verilator's own build, with a C++ bench that checks one k·P. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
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

function benchFor({ recording, phases, totalCycles }, expectedIn: (cycle: number) => bigint) {
  const changes = recording.stimulus.map(({ cycle, port, value }) => [
    cycle,
    `top.${port.name} = ${value};`,
  ]);
  const { start } = phases.find(({ id }) => id === 'read');
  const checks = Array.from({ length: totalCycles - start }, (_, index) => [
    start + index,
    `top.eval(); wrong += top.data_o != ${expectedIn(start + index)};`,
  ]);
  const events = [...changes, ...checks].sort(([a], [b]) => a - b);
  return `#include "Vtop.h"
static Vtop top;
static int now, wrong;
static void tick() { top.clk_i = 0; top.eval(); top.clk_i = 1; top.eval(); }
static void advanceTo(int cycle) { for (; now < cycle; now++) tick(); }
int main() {
  tick(); top.rst_ni = 1;
  ${events.map(([cycle, statement]) => `advanceTo(${cycle}); ${statement}`).join('\n  ')}
  puts(wrong ? "FAIL" : "PASS");
}
`;
}

/** From each save of an edit to the verdict. The build folder is warm, so Verilator's runtime is not compiled again. */
export async function plainVerdictTimes(file: string, edits: ((text: string) => string)[]) {
  const { configuration, run } = await runCore('ladder');
  const compilation = await compilationOf(configuration.design.hardware(), sources);
  const bench = benchFor(run, (cycle) => run.frame(cycle).value('data_o'));
  return withScratchFolder(async (cwd) => {
    async function timeVerdict(): Promise<number> {
      const start = performance.now();
      await runTool('verilator_bin', [...BUILD, ...designArguments(compilation), 'bench.cpp'], {
        cwd,
      });
      assert.match(await runProcess(join(cwd, 'obj_dir/Vtop'), []), /PASS/);
      return performance.now() - start;
    }
    await writeFiles(cwd, { ...compilation.files, 'bench.cpp': bench });
    await timeVerdict();
    const times = [];
    for (const edit of edits) {
      await writeFiles(cwd, { [file]: edit(compilation.files[file]) });
      times.push(await timeVerdict());
    }
    return times;
  });
}
