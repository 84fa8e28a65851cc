import type { Sources } from '#sim';
import { baseName } from '../compiled-files';
import type { Core } from '../descriptor';
import { isVerilog, normalised } from '../named-files';

/** A message of the tools, with a person's files named as that person knows them. */
export function withOwnPaths({ own }: Pick<Core, 'own'>, message: string): string {
  if (!own) return message;
  const root = own.folder.startsWith('/') ? '/' : '';
  return message.replace(/[\w./-]+(?=:\d)/g, (path) =>
    Object.hasOwn(own.origins, path)
      ? root + normalised(`${own.folder}/${own.origins[path]}`)
      : path,
  );
}

/** Ours of that name: the core's own before one that it shares. Another core's listing is none of its. */
export function replacedBy(name: string, base: string, ours: Sources): string | undefined {
  const same = Object.keys(ours).filter(
    (path) => baseName(path) === name && /^(cores|lib)\//.test(path),
  );
  return same.find((path) => path.startsWith(`cores/${base}/`)) ?? same.find(isVerilog);
}
