/** Links the names in a file of RTL to the signals and parameters of the model. */
import type { RunHandle } from '#engine';
import { declarationOf, identifierOf, isClock } from '#sim';

export interface Instance {
  /** With its final dot; empty for the top module. */
  readonly path: string;
  /** One identifier stands for several paths if it is an array or lies in a generate loop. */
  readonly names: ReadonlyMap<string, readonly string[]>;
}

/** The instances of each file's module, the outermost first. */
export function instancesByFile({
  manifest,
  signals,
  parameters,
}: Pick<RunHandle, 'manifest' | 'signals' | 'parameters'>): Map<string, Instance[]> {
  const paths = [...signals.map(({ name }) => name), ...parameters.keys()];
  const files = new Map<string, Map<string, Map<string, string[]>>>();
  function entry<T>(map: Map<string, T>, key: string, empty: T): T {
    if (!map.has(key)) map.set(key, empty);
    return map.get(key)!;
  }
  for (const path of paths) {
    const declared = !isClock(manifest, path) && declarationOf(manifest, path);
    if (!declared) continue;
    const names = entry(entry(files, declared.file, new Map()), declared.instance, new Map());
    entry(names, identifierOf(path), [] as string[]).push(path);
  }
  const depth = ({ path }: Instance): number => path.split('.').length;
  return new Map(
    [...files].map(([file, instances]) => [
      file,
      [...instances].map(([path, names]) => ({ path, names })).sort((a, b) => depth(a) - depth(b)),
    ]),
  );
}
