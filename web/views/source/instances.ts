/** Links the names in a file of RTL to the signals and parameters of the model. */
import { identifierOf, type RtlIndex } from '../../../wasm/sim/rtl-index';
import { isClock } from '../../../wasm/sim/signals';

export interface Instance {
  /** With its final dot; empty for the top module. */
  readonly path: string;
  /** One identifier stands for several paths if it is an array or lies in a generate loop. */
  readonly names: ReadonlyMap<string, readonly string[]>;
}

/** The instances of each file's module, the outermost first. */
export function instancesByFile(
  index: RtlIndex,
  paths: readonly string[],
): Map<string, Instance[]> {
  const files = new Map<string, Map<string, Map<string, string[]>>>();
  function entry<T>(map: Map<string, T>, key: string, empty: T): T {
    if (!map.has(key)) map.set(key, empty);
    return map.get(key)!;
  }
  for (const path of paths) {
    const file = !isClock(path) && index.moduleOf(path)?.file;
    if (!file) continue;
    const names = entry(entry(files, file, new Map()), index.instanceOf(path), new Map());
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
