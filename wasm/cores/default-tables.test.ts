// The tables in rtl/ let it lint on its own. `npx vitest run default-tables -u` writes them afresh.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { configureCore } from '#testing';
import { BUILT_IN_RTL, runTool } from '#tools';
import { CORES } from './registry';

/** The designs that the top modules' default parameters describe. */
const DEFAULTS = {
  ladder: { curve: 'sect113r1', segments: 5, stages: 1 },
  quad: { curve: 'sect113r1' },
  fap: { curve: 'toy11', digit: 2 },
};
const SHARED_TABLE = { name: 'multiplier_pkg.sv', owner: 'ffcp' };

const filesIn = (folder) =>
  readdirSync(join(BUILT_IN_RTL, folder))
    .filter((name) => name.endsWith('.sv'))
    .map((name) => join(folder, name));

const cores = await Promise.all(
  CORES.map(async ({ id }) => ({
    id,
    ...(await configureCore(id, DEFAULTS[id])).design.hardware(),
  })),
);

it.each(cores.filter(({ generate }) => generate))(
  '$id has up-to-date default tables',
  async ({ id, generate }) => {
    for (const [name, text] of Object.entries(generate())) {
      const isShared = name === SHARED_TABLE.name;
      if (isShared && id !== SHARED_TABLE.owner) continue;
      await expect(text).toMatchFileSnapshot(
        join(BUILT_IN_RTL, isShared ? 'lib' : `cores/${id}`, name),
      );
    }
  },
);

it.each(cores)('$id lints on its own, as the manual says', async ({ id, top }) => {
  const files = ['lib', `cores/${id}`].flatMap(filesIn);
  const flags = ['--lint-only', '-Wall', '--quiet', '--top-module', top];
  const run = runTool('verilator_bin', [...flags, ...files], { cwd: BUILT_IN_RTL });
  expect(await run.catch((error) => error.output)).toBe('');
});
