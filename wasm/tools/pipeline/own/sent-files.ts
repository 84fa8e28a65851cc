/** Designs whose files come from the page, and lie on no disk. */
import { join } from 'pathe';
import { InputError, quote } from '#base';
import type { AddedDesign, Core, DroppedFiles } from '#design';
import { CORE_FILE } from '#design/own';
import type { Sources } from '#sim';
import { draftDesign } from './add';
import { readDesignFolder, type DesignOptions } from './design-folder';
import { diskWith } from './disk';

const PLAIN_NAME = /^\w[\w. -]*$/;
const DROPPED = 'dropped';

/** Its folder has the name of its id, as in the zip that it is saved as. */
export function readSentDesign(
  id: string,
  files: Sources,
  options: Omit<DesignOptions, 'disk' | 'id'>,
): Promise<Core> {
  return readDesignFolder(id, { ...options, id, disk: diskWith(id, files) });
}

/** Does what `add` does. */
export async function draftDropped(
  { files: dropped, ...choices }: DroppedFiles,
  onProgress?: (step: string) => void,
): Promise<AddedDesign & { made: { files: Sources } }> {
  const odd = dropped.find(({ name }) => !PLAIN_NAME.test(name) || name === CORE_FILE);
  if (odd)
    throw new InputError(
      `The file ${quote(odd.name)} needs another name, of letters, digits, dots and dashes.`,
    );
  const files = Object.fromEntries(dropped.map(({ name, text }) => [name, text]));
  const { text, findings, questions } = await draftDesign({
    ...{ ...choices, onProgress, folder: DROPPED, disk: diskWith(DROPPED, files) },
    paths: Object.keys(files).map((name) => join(DROPPED, name)),
  });
  return { made: { files: { [CORE_FILE]: text, ...files } }, findings, questions };
}
