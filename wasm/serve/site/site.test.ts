import {
  cpSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { loadCore } from '#cores';
import { sources } from '#testing';
import { curvescope, temporaryFolder } from '#testing/command-line';
import { cacheRoot, hashOf, writeFiles } from '#tools';
import { host } from '#tools/host';
import { onlyLessons, readLessons } from '../lesson-files';
import { buildSite } from './index';
import { planSite } from './plan';

// The browser tests build the real app.
vi.mock('../app', () => ({
  writeApp: (folder) => writeFiles(folder, { 'index.html': '<head></head>', 'assets/app.js': '' }),
}));

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const builtIn = readLessons();
const ownLesson = builtIn['binary-fields'].replace('width: 5, method', 'width: 6, method');

async function contents(changes = {}) {
  const cores = await Promise.all(['ckm', 'ffcp'].map(loadCore));
  return {
    cores: cores.map((core) => ({ ...core, presets: [] })),
    sources,
    lessons: { glossary: builtIn.glossary, mine: ownLesson },
    reach: 'presets',
    out: temporaryFolder(),
    ...changes,
  };
}

function filesIn(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path, readFileSync(join(folder, path), 'base64')]),
  );
}

describe('the site', () => {
  it('ships the models that a lesson needs, whole or in shards', async () => {
    const whole = await contents();
    const models = await buildSite(whole);
    const files = filesIn(whole.out);
    const listing = Object.keys(files).find((path) => path.startsWith('catalogue/ckm-'));
    const shipped = JSON.parse(readFileSync(join(whole.out, listing), 'utf8')).models;
    expect(Object.keys(shipped)).toEqual([expect.stringContaining('width=6')]);
    expect(files).toHaveProperty(Object.values(shipped));
    for (const path of Object.keys(files).filter((name) => name.endsWith('.json'))) {
      expect(path).toContain(hashOf(JSON.parse(readFileSync(join(whole.out, path), 'utf8'))));
    }

    // A build in the browser surveys the RTL with its default tables.
    const rtl = Object.keys(files).find((path) => path.startsWith('catalogue/sources-'));
    const table = 'cores/ladder/ladder_program_pkg.sv';
    expect(JSON.parse(readFileSync(join(whole.out, rtl), 'utf8'))[table]).toBe(sources[table]);

    const joined = temporaryFolder();
    let inShards = 0;
    for (const index of [1, 2]) {
      const part = await contents({ shard: { index, count: 2 } });
      const built = await buildSite(part);
      expect(built).toBeLessThan(models);
      inShards += built;
      cpSync(part.out, joined, { recursive: true });
    }
    expect(inShards).toBe(models);
    expect(filesIn(joined)).toEqual(files);
  });

  it('builds only what an earlier site lacks or has lost, and keeps none of that site in the cache', async () => {
    const ckm = await loadCore('ckm');
    const cores = [{ ...ckm, presets: [{ id: 'tiny', label: 'Tiny', settings: { width: 4 } }] }];
    const lessons = { glossary: builtIn.glossary };
    const earlier = await contents({ cores, lessons });
    await buildSite(earlier);
    const whole = await contents({ cores, lessons: { ...lessons, mine: ownLesson } });
    const models = await buildSite(whole);

    // A cache that has the tools, and no model or synthesis.
    const [usual, empty] = [cacheRoot(), temporaryFolder()];
    for (const name of readdirSync(usual).filter((each) => /^(tools-|runtime)/.test(each)))
      symlinkSync(join(usual, name), join(empty, name));
    vi.stubEnv('CURVESCOPE_CACHE', empty);
    const [compile, run] = [vi.spyOn(host, 'compile'), vi.spyOn(host, 'run')];
    // The real compiler would build its runtime again for the new folder.
    compile.mockRejectedValue(new Error('a model was missing'));
    const again = await contents({ cores, lessons, from: earlier.out });
    await buildSite(again);
    expect(filesIn(again.out)).toEqual(filesIn(earlier.out));
    expect(run.mock.calls.filter(([{ tool }]) => tool === 'yosys')).toEqual([]);
    expect(readdirSync(join(empty, 'stores'))).not.toContain('models');
    expect(await buildSite({ ...whole, out: temporaryFolder(), from: whole.out })).toBe(models);
    await expect(buildSite({ ...whole, from: earlier.out })).rejects.toThrow('a model was missing');

    const model = Object.keys(filesIn(earlier.out)).find((path) => path.endsWith('.wasm'));
    truncateSync(join(earlier.out, model), 1000);
    await expect(buildSite(again)).rejects.toThrow('a model was missing');
  });

  it('is not written if a model differs from the reference', async () => {
    const file = 'lib/leaf_multiplier.sv';
    const broken = sources[file].replace('row = a & {', 'row = a | {');
    expect(broken).not.toBe(sources[file]);
    const options = await contents({ sources: { ...sources, [file]: broken } });
    await expect(buildSite(options)).rejects.toThrow(/differs from the reference/);
    expect(readdirSync(options.out)).toEqual([]);
  });

  it('names the file and line of a mistake in a lecturer’s lesson', async () => {
    const folder = temporaryFolder();
    const text = ownLesson.replace('core: ckm', 'core: kcm');
    writeFileSync(join(folder, 'a-mistake.md'), text);
    const line = text.split('\n').indexOf('core: kcm') + 1;
    const out = temporaryFolder();
    const { status, stderr } = await curvescope('build --out', out, '--lessons', folder);
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`a-mistake\\.md:${line}\\b.*kcm`));
  });

  it('refuses a --design that is none, before it builds anything', async () => {
    const { status, stderr } = await curvescope(
      'build --design',
      temporaryFolder(),
      '--out',
      temporaryFolder(),
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining('core.yaml')]);
  });

  it('ships the neighbours of a preset, unless asked for less or for the whole grid', async () => {
    const ckm = await loadCore('ckm');
    const presets = ckm.presets.filter(({ id }) => ['ernst', 'harb'].includes(id));
    const cores = [{ ...ckm, presets, catalogue: [{ width: [8, 32, 163], stages: [1, 2, 3] }] }];
    const plan = async (reach) =>
      (await planSite({ cores, sources, lessons: {}, reach }))
        .map(({ configuration: { parameters } }) => `${parameters.width}/${parameters.stages}`)
        .sort()
        .join(' ');
    expect(await plan('defaults')).toBe('32/1');
    expect(await plan('presets')).toBe('163/3 32/1');
    expect(await plan('near')).toBe('163/1 163/2 163/3 32/1 32/2 32/3 8/1');
    expect(await plan('grid')).toBe('163/1 163/2 163/3 32/1 32/2 32/3 8/1 8/2 8/3');
  });

  it('keeps the lessons that --only names, however they are typed, and the glossary', () => {
    const kept = onlyLessons(builtIn, 'Binary-Fields.md; montgomery-ladder,');
    expect(Object.keys(kept).sort()).toEqual(['binary-fields', 'glossary', 'montgomery-ladder']);
  });

  it.each([
    ['--only binary-field', /no lesson "binary-field".*binary-fields/],
    ['--full-grid --presets-only', /not both/],
    ['--from site.zip', /site.zip has no catalogue.*must be unpacked/],
  ])('refuses %s', async (flags, cause) => {
    const { status, stderr } = await curvescope(`build ${flags} --out`, temporaryFolder());
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
  });

  it.each(['0/2', '3/2', 'half'])('refuses --shard %s', async (shard) => {
    const { status, stderr } = await curvescope('build --shard', shard, '--out', temporaryFolder());
    expect([status, stderr]).toEqual([2, expect.stringContaining('must be I/N')]);
  });
});
