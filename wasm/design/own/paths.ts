import type { Core } from '../descriptor';
import { normalised } from '../named-files';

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
