import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { format } from 'node:util';
import { expect, onTestFinished, vi } from 'vitest';
import { runCommandLine } from '#cli';
import { BUILT_IN_RTL, PACKAGE_ROOT, writeFiles } from '#tools';

/** Runs a command in this process, which is much faster than starting another. */
export async function curvescope(words: string, ...more: string[]) {
  const output = { stdout: '', stderr: '' };
  const spies = [
    vi
      .spyOn(console, 'log')
      .mockImplementation((...args) => (output.stdout += `${format(...args)}\n`)),
    vi
      .spyOn(console, 'error')
      .mockImplementation((...args) => (output.stderr += `${format(...args)}\n`)),
    ...['stdout', 'stderr'].map((name) =>
      vi
        .spyOn(process[name], 'write')
        .mockImplementation((text) => Boolean((output[name] += text))),
    ),
  ];
  try {
    const status = await runCommandLine([...words.split(' '), ...more]);
    return { status, ...output, json: () => JSON.parse(output.stdout) };
  } finally {
    spies.forEach((spy) => spy.mockRestore());
  }
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'curvescope-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function temporaryFile(text: string | Buffer) {
  const path = join(temporaryFolder(), 'input');
  writeFileSync(path, text);
  return path;
}

/** A temporary folder with these texts, by path. */
export async function folderWith(files: Record<string, string>) {
  const folder = temporaryFolder();
  await writeFiles(folder, files);
  return folder;
}

export function replaced(original: string, text: string, replacement: string) {
  expect(original).toContain(text);
  return original.replace(text, () => replacement);
}

export const EXAMPLES = join(PACKAGE_ROOT, 'docs/examples');

/** A copy of the RTL with one change. */
export function editedRtl(file: string, text: string, replacement: string) {
  const folder = temporaryFolder();
  cpSync(BUILT_IN_RTL, folder, { recursive: true });
  const original = readFileSync(join(folder, file), 'utf8');
  writeFileSync(join(folder, file), replaced(original, text, replacement));
  return folder;
}
