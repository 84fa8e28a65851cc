// The package as a designer installs it, outside the checkout.
import { spawn } from 'node:child_process';
import { cpSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { eachOf } from '#testing';
import { EXAMPLES, temporaryFolder } from '#testing/command-line';
import { PACKAGE_ROOT, runProcess } from '#tools';

/** Without what `npm test` and Vitest add, such as NODE_ENV=test. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|INIT_CWD|NODE_ENV|VITEST)/.test(name),
  ),
);

const ORIGINS = {
  async tarball(folder) {
    await runProcess('npm', ['pack', '--pack-destination', folder], { cwd: PACKAGE_ROOT, env });
    return join(folder, readdirSync(folder)[0]);
  },
  'git URL': async () => `git+file://${PACKAGE_ROOT}`,
};

function listing(folder) {
  return readdirSync(folder, { recursive: true }).map(
    (path) => `${path} ${statSync(join(folder, path)).mtimeMs}`,
  );
}

eachOf(Object.keys(ORIGINS), ['tarball'])(
  'installed from a %s, it runs and serves, and writes nothing into itself',
  async (origin) => {
    const cwd = temporaryFolder();
    const address = await ORIGINS[origin](cwd);
    writeFileSync(join(cwd, 'package.json'), '{}');
    await runProcess('npm', ['install', '--prefer-offline', address], { cwd, env });
    const command = join(cwd, 'node_modules/.bin/curvescope');
    const before = listing(join(cwd, 'node_modules/curvescope'));

    const output = await runProcess(command, 'run ckm --width 4 --a d --b 7'.split(' '), {
      cwd,
      env,
    });
    expect(output).toMatch(/result +23/);

    cpSync(join(EXAMPLES, 'gf_mul.v'), join(cwd, 'gf_mul.v'));
    const installed = (words) => runProcess(command, words.split(' '), { cwd, env });
    await installed('add gf_mul.v --does mul --curve B-163 --out my-mul');
    expect(await installed('run my-mul')).toContain('matches the reference');
    // Long enough to start the helper processes.
    expect(await installed('check my-mul --random 12000')).toContain('12049 passed');

    const server = spawn(command, ['serve', 'my-mul', '--port', '0'], { cwd, env });
    onTestFinished(() => void server.kill());
    let told = '';
    server.stderr.on('data', (chunk) => (told += chunk));
    await vi.waitFor(() => expect(told).toMatch(/http:\S+\/#\/my-mul /), { timeout: 120_000 });
    const [url] = /http:[^#]+/.exec(told);
    const [, script] = /src="\.\/(assets\/[^"]+\.js)"/.exec(await (await fetch(url)).text());
    expect((await fetch(url + script)).headers.get('content-type')).toMatch(/javascript/);
    expect(await (await fetch(`${url}api/sources`)).json()).toHaveProperty(['cores/ckm/ckm.sv']);
    expect(await (await fetch(`${url}api/designs/my-mul`)).json()).toMatchObject({ top: 'gf_mul' });
    expect(listing(join(cwd, 'node_modules/curvescope'))).toEqual(before);
  },
);
