import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { temporaryFolder } from '../../testing/command-line';
import { ensureInstalled } from './install';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** A stand-in for conda, whose fourth argument is the folder to fill. */
function installConda(folder, body) {
  const script = `#!${process.execPath}\nconst fs = require('fs'), prefix = process.argv[5];\n${body}`;
  writeFileSync(join(folder, 'conda'), script, { mode: 0o755 });
}

it('says what to do when an install fails, and recovers from its remains', async () => {
  const [bin, cache] = [temporaryFolder(), temporaryFolder()];
  vi.stubEnv('PATH', bin);
  vi.stubEnv('CURVESCOPE_CACHE', cache);
  const told = vi.spyOn(console, 'error').mockImplementation(() => undefined);

  await expect(ensureInstalled()).rejects.toThrow(
    /python3 is not on the PATH[\s\S]*Put micromamba/,
  );
  expect(told).toHaveBeenCalledWith(expect.stringMatching(/verilator=5.052[\s\S]*700 MB/));

  installConda(
    bin,
    "fs.mkdirSync(prefix); fs.writeFileSync(prefix + '/half', ''); process.exit(1);",
  );
  await expect(ensureInstalled()).rejects.toThrow(/could not be installed: conda failed/);

  installConda(bin, 'fs.mkdirSync(prefix);');
  const prefix = await ensureInstalled();
  expect(existsSync(join(prefix, 'half'))).toBe(false);

  installConda(bin, 'process.exit(1);');
  expect(await ensureInstalled()).toBe(prefix);
});
