/** YoWASP's builds of Clang and Yosys. They are fetched for the site alone, so `npm start` never waits for them. */
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BROWSER_TOOL_VERSIONS } from '#design';
import { leb128 } from '#sim';
import { MODULE_FOLDER, SCRIPT, type Binaries } from '../browser/archive';
import { MEMORY_LIMIT_BYTES } from '../browser/limits';
import { SCRIPT_ADDITIONS } from '../browser/run-yowasp';
import { runProcess } from '../process';

const HEADER_BYTES = 8;
const MEMORY_SECTION = 5;
const HAS_MAXIMUM = 1;
const PAGE_BYTES = 65_536;

/** Their modules may grow to 4 GB, which could take the whole tab down on a small computer. */
export function withMemoryLimit(module: Uint8Array, limitBytes: number): Uint8Array {
  let offset = HEADER_BYTES;
  const readNumber = (): number => {
    const byte = module[offset++];
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * readNumber();
  };
  while (offset < module.length) {
    const start = offset;
    const [id, size] = [readNumber(), readNumber()];
    const end = offset + size;
    if (id === MEMORY_SECTION) {
      const [count, , initial] = [readNumber(), readNumber(), readNumber()];
      const body = [count, HAS_MAXIMUM, ...leb128(initial), ...leb128(limitBytes / PAGE_BYTES)];
      const section = Uint8Array.of(id, body.length, ...body);
      return Buffer.concat([module.subarray(0, start), section, module.subarray(end)]);
    }
    offset = end;
  }
  return module;
}

/** The archive's script and modules, and the folder with the files that the tool reads. */
export async function fetchYowasp(
  tool: 'clang' | 'yosys',
  cwd: string,
): Promise<{ entries: Binaries; resources: string }> {
  const name = `@yowasp/${tool}@${BROWSER_TOOL_VERSIONS[tool]}`;
  await runProcess('npm', ['pack', name], { cwd, name: `Fetching ${name}` });
  await runProcess('tar', ['-xzf', (await readdir(cwd)).find((file) => file.endsWith('.tgz'))!], {
    cwd,
  });
  const [folder, resources] = [join(cwd, 'package/gen'), join(cwd, 'resources')];
  const script = await readFile(join(folder, 'bundle.js'), 'utf8');
  const entries: Record<string, Uint8Array> = {
    [SCRIPT]: Buffer.from(script + SCRIPT_ADDITIONS),
    'README.md': await readFile(join(cwd, 'package/README.md')),
  };
  await mkdir(resources);
  for (const file of (await readdir(folder)).sort()) {
    const path = join(folder, file);
    if (file.endsWith('.tar')) await runProcess('tar', ['-xf', path], { cwd: resources });
    if (file.endsWith('.wasm'))
      entries[MODULE_FOLDER + file] = withMemoryLimit(await readFile(path), MEMORY_LIMIT_BYTES);
  }
  return { entries, resources };
}
