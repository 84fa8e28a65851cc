/** npm's `prepare`: bundles the command and the app, so that an installed package needs no compiler. */
import { build } from 'esbuild';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeApp } from '#serve';
import { PACKAGE_ROOT } from '#tools';

const outdir = join(PACKAGE_ROOT, 'dist/cli');

await rm(outdir, { recursive: true, force: true });
await build({
  entryPoints: {
    main: join(PACKAGE_ROOT, 'wasm/cli/main.ts'),
    helper: join(PACKAGE_ROOT, 'wasm/cli/parallel/helper.ts'),
    marker: join(PACKAGE_ROOT, 'wasm/cli/mark/marker.ts'),
  },
  outdir,
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
});
await writeApp(join(PACKAGE_ROOT, 'dist/app'));
