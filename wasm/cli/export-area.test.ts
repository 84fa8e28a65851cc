/** Holds the charts' areas to what a designer gets from Yosys on an export. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { loadAllCores } from '#cores';
import { costFor } from '#design';
import { configureCore, eachOf, FULL, synthesiseCore } from '#testing';
import { curvescope, temporaryFolder } from '#testing/command-line';
import { runTool } from '#tools';

const TOLERANCE = 0.15;
const LUTS_PER_CELL = [
  [/^LUT\d$|^RAM(32|64)X1S$/, 1],
  [/^RAM(32|64)X1D$|^RAM128X1S$/, 2],
  [/^RAM(32|64)M$|^RAM128X1D$|^RAM256X1S$/, 4],
];

const SAMPLE = [['ffcp', { curve: 'toy11', variant: 'ckm-only', segments: 2 }]];
const ALL = [
  ...(await loadAllCores()).map(({ id }) => [id, {}]),
  ['ffcp', { variant: 'ckm-only' }],
  ['ffcp', { variant: 'extended' }],
  ['fap', { curve: 'B-163', processors: 2, split: 'window' }],
];

async function exportedArea(id, settings, target = ['synth', `TOP=${id}_configured`]) {
  const cwd = temporaryFolder();
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  await curvescope(`export ${id} --out`, cwd, ...flags);
  await runTool('make', target, { cwd });
  const cells = [
    ...readFileSync(join(cwd, 'build/area.txt'), 'utf8').matchAll(/(\d+) +([A-Z]\w+)$/gm),
  ];
  const total = (weights) =>
    cells.reduce(
      (sum, [, count, type]) => sum + count * (weights.find(([name]) => name.test(type))?.[1] ?? 0),
      0,
    );
  const datasheet = readFileSync(join(cwd, 'DATASHEET.md'), 'utf8');
  return { datasheet, lut6: total(LUTS_PER_CELL), flipFlops: total([[/^[FL]D/, 1]]) };
}

eachOf(ALL, SAMPLE)('%s %j', { timeout: 3_600_000 }, async (id, settings) => {
  const { design, parameters } = await configureCore(id, settings);
  const [synthesis, exported] = await Promise.all([
    synthesiseCore(id, parameters),
    exportedArea(id, settings),
  ]);
  for (const { id: op } of design.operations) {
    const charted = costFor(synthesis, op);
    const idle = synthesis.blocks.filter((block) => !charted.blocks.some((b) => b.id === block.id));

    if (op === 'kp') expect(idle).toEqual([]);
    for (const figure of ['lut6', 'flipFlops']) {
      const whole = idle.reduce((sum, block) => sum + block[figure], charted[figure]);
      if (FULL) console.log(id, op, figure, charted[figure], whole, exported[figure]);
      const difference = Math.abs(whole - exported[figure]);
      expect(difference, `${op} ${figure}`).toBeLessThanOrEqual(TOLERANCE * exported[figure]);
    }
  }
});

eachOf(
  [
    ['ladder', {}],
    ['ladder', { curve: 'B-283' }],
    ['ffcp', {}],
    ['quad', {}],
    ['fap', {}],
    ['fap', { processors: 4 }],
    ['rsd', {}],
  ],
  [['ladder', {}]],
)(
  'the guard of %s %j is as large as its datasheet says',
  { timeout: 3_600_000 },
  async (id, settings) => {
    const { datasheet, lut6, flipFlops } = await exportedArea(id, settings, ['synth-guard']);
    const stated = /estimated ([\d,]+) 6-input LUTs and ([\d,]+) flip-flops/
      .exec(datasheet)
      .slice(1);
    for (const [index, measured] of [lut6, flipFlops].entries())
      expect(Math.abs(Number(stated[index].replace(',', '')) / measured - 1)).toBeLessThanOrEqual(
        0.2,
      );
  },
);
