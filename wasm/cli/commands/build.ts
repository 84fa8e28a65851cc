import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, quote } from '#base';
import { loadAllCores } from '#cores';
import { buildSite, holdsSite, onlyLessons, readLessons, type SiteOptions } from '#serve';
import { designFolder, designId, readDesign } from '#tools';
import { EXIT, reportProgress, type CommandSpec, type Invocation } from '../command';
import { outputFolder } from '../files';

const PROGRESS_EVERY_MS = 5000;

function readShard(text: string | undefined): SiteOptions['shard'] {
  if (text === undefined) return undefined;
  const [index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InputError(`--shard must be I/N with I from 1 to N, such as 2/8, not ${quote(text)}.`);
}

function reachOf(invocation: Invocation): SiteOptions['reach'] {
  const [isGrid, isPresets] = [invocation.has('full-grid'), invocation.has('presets-only')];
  if (isGrid && isPresets) throw new InputError('Give --full-grid or --presets-only, not both.');
  if (isGrid || isPresets) return isGrid ? 'grid' : 'presets';
  return invocation.has('only') ? 'defaults' : 'near';
}

function progressReporter(): SiteOptions['onProgress'] {
  let last = -Infinity;
  return (done, total) => {
    if (done < total && performance.now() - last < PROGRESS_EVERY_MS) return;
    last = performance.now();
    console.error(`${done} of ${total} models and syntheses (${Math.round(last / 1000)} s)`);
  };
}

function megabytesIn(folder: string): string {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return (
    paths.reduce((bytes, path) => bytes + statSync(join(folder, path)).size, 0) / 1e6
  ).toFixed(1);
}

export const build: CommandSpec = {
  name: 'build',
  summary: 'build the static teaching site',
  example: 'build --out site --presets-only --lessons my-lessons',
  takesCore: false,
  define(command) {
    command
      .requiredOption('--out <dir>', 'a folder that is new, empty, or holds an earlier build')
      .option('--presets-only', 'ship only the models of presets and lessons')
      .option(
        '--full-grid',
        'ship every field, segments and stages of each core: about 1,000 models',
      )
      .option(
        '--only <slug,…>',
        "ship only these lessons, their models, and each core's first design",
      )
      .option('--from <dir>', 'start from a built site, and make only what it lacks')
      .option('--without-tools', 'leave out the tools that build any other design in the browser')
      .option('--lessons <dir>', 'add your own lessons, and the models that they need')
      .option(
        '--design <dir>',
        'add a design of your own; repeat it for several',
        (path, earlier: string[] = []) => [...earlier, path],
      )
      .option(
        '--shard <I/N>',
        'build part I of N; copied over each other, the parts make the site',
      );
  },
  async run(invocation) {
    const out = outputFolder(invocation.text('out') ?? '', holdsSite);
    const shard = readShard(invocation.text('shard'));
    const reach = reachOf(invocation);
    const lessons = onlyLessons(readLessons(invocation.text('lessons')), invocation.text('only'));
    const cores = await loadAllCores();
    const { sources } = invocation;
    for (const folder of invocation.list('design')) {
      const id = designId(
        designFolder(folder),
        cores.map((core) => core.id),
      );
      cores.push(await readDesign(folder, { sources, id, onProgress: reportProgress }));
    }
    console.error('Listing the designs to ship…');
    const models = await buildSite({
      out,
      from: invocation.text('from'),
      shard,
      lessons,
      reach,
      withTools: !invocation.has('without-tools'),
      onStep: reportProgress,
      sources,
      cores,
      onProgress: progressReporter(),
      onRemark: (message) => console.error(`Warning: ${message}`),
    });
    const seconds = Math.round(performance.now() / 1000);
    console.error(`Wrote ${out}: ${models} models, ${megabytesIn(out)} MB, in ${seconds} s.`);
    return EXIT.done;
  },
};
