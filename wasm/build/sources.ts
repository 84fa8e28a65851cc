import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../input/input-error';
import { decodeText } from '../input/text-file';
import type { Sources } from '../sim/types';
import { BUILT_IN_RTL } from './paths';

const SOURCE_NAME = /(^|\/)\w[\w.-]*\.(svh?|vh?|vlt|ucode|asm|s)$/;

export function listSources(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return paths.filter((path) => SOURCE_NAME.test(path)).sort();
}

export function requireFolder(path: string, flag: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${flag}: ${path} is not a folder.`);
  }
}

export function readText(path: string): string {
  return decodeText(readFileSync(path));
}

export function readSources(folder: string = BUILT_IN_RTL): Sources {
  requireFolder(folder, '--rtl');
  if (!statSync(join(folder, 'cores'), { throwIfNoEntry: false })) {
    throw new InputError(
      `--rtl: ${folder} has no cores folder. Start from a copy of ${BUILT_IN_RTL}.`,
    );
  }
  return Object.fromEntries(
    listSources(folder).map((path) => [path, readText(join(folder, path))]),
  );
}
