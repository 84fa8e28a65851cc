/** A design as a zip of its folder, which the command line runs. */
import { strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import { InputError } from '#base';
import { baseName, normalised } from '#design';
import { CORE_FILE, listedIn, withEntries } from '#design/own';
import { decodeText } from '#input';
import type { Sources } from '#sim';
import { MOST_CHARACTERS, TOO_LARGE } from './saving';

/** What archivers and editors add of their own. */
const CLUTTER = /(^|\/)(\.[^./]|__MACOSX\/|Thumbs\.db$|desktop\.ini$)|\/$/i;
/** UTF-16 takes two bytes a character, and a folder may hold a report beside the design. */
const MOST_UNPACKED_BYTES = 20 * MOST_CHARACTERS;

export function zipOf(folder: string, files: Sources): Uint8Array {
  const entries = Object.entries(files).map(([path, text]) => [`${folder}/${path}`, strToU8(text)]);
  return zipSync(Object.fromEntries(entries));
}

function unzip(zip: Uint8Array, name: string): Unzipped {
  let bytes = 0;
  try {
    return unzipSync(zip, {
      filter(entry) {
        if (CLUTTER.test(entry.name.replaceAll('\\', '/'))) return false;
        if ((bytes += entry.originalSize) > MOST_UNPACKED_BYTES) throw new InputError(TOO_LARGE);
        return true;
      },
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} cannot be unpacked: it is damaged, encrypted, or no zip file.`);
  }
}

const isCoreFile = (path: string): boolean => baseName(path).toLowerCase() === CORE_FILE;
const folderOf = (path: string): string => path.slice(0, -baseName(path).length);

/** The one that is not another's multiplier. */
function mainCoreFile(texts: Sources, name: string): string {
  const all = Object.keys(texts).filter(isCoreFile);
  const plugged = all.flatMap((path) =>
    listedIn(texts[path], 'multiplier').map((place) => normalised(folderOf(path) + place)),
  );
  const mains = all.filter(
    (path) => !plugged.includes(path) && !plugged.includes(normalised(folderOf(path))),
  );
  if (mains.length === 1) return mains[0];
  throw new InputError(
    mains.length === 0
      ? `${name} holds no ${CORE_FILE}. Unpack it, and drop the Verilog files themselves.`
      : `${name} holds several designs: ${mains.join(', ')}. Zip one folder.`,
  );
}

/** By their paths from the design's folder. What is not text is left out. */
export function filesInZip(zip: Uint8Array, name: string): Sources {
  const entries = Object.entries(unzip(zip, name))
    .map(([path, bytes]) => [normalised(path.replaceAll('\\', '/')), decodeText(bytes)])
    .filter(([path, text]) => !path.startsWith('../') && !text.includes('\0'));
  const texts: Sources = Object.fromEntries(entries);
  const main = mainCoreFile(texts, name);
  const home = folderOf(main);
  if (entries.every(([path]) => path.startsWith(home))) {
    return Object.fromEntries(
      entries.map(([path, text]) => [path === main ? CORE_FILE : path.slice(home.length), text]),
    );
  }
  // It may name files above its folder, so it moves to the top, and all else stays where it is.
  const { [main]: coreFile, ...others } = texts;
  const moved = (key: string): string[] =>
    listedIn(coreFile, key).map((path) => normalised(home + path));
  const [sources, [multiplier]] = [moved('sources'), moved('multiplier')];
  const rewritten = withEntries(coreFile, {
    sources: sources.length > 0 ? sources : undefined,
    multiplier,
  });
  return { ...others, [CORE_FILE]: rewritten ?? coreFile };
}
