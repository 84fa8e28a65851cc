import { statSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, readSources } from '#tools';
import type { OwnDesigns } from './own-designs';

const POLL_MS = 200;

function changeTimes(folder: string): string | undefined {
  try {
    const timeOf = (path: string): number | undefined =>
      statSync(join(folder, path), { throwIfNoEntry: false })?.ctimeMs;
    return listFolder(folder)
      .map((path) => `${path} ${timeOf(path)}`)
      .join();
  } catch {
    // The folder is being replaced; the next poll will see the new one.
    return undefined;
  }
}

/** A file that cannot be read is a change too, and the page then asks and hears why. */
function contents(folder: string): string {
  try {
    return JSON.stringify(readSources(folder));
  } catch (error) {
    return String(error);
  }
}

/**
 * Tells when the RTL, a design or a file that they name has changed, until the returned function is called.
 * It polls: file events miss the ways in which some editors save, and network drives have none.
 */
export function watchSources(
  folder: string,
  designs: OwnDesigns,
  onChange: () => void,
): () => void {
  let knownTimes = changeTimes(folder);
  let knownContents = contents(folder);
  let knownDesigns = designs.contents();
  const timer = setInterval(() => {
    const before = knownDesigns;
    knownDesigns = designs.contents();
    if (knownDesigns !== before) onChange();
    const times = changeTimes(folder);
    if (times === undefined || times === knownTimes) return;
    knownTimes = times;
    const current = contents(folder);
    if (current === knownContents) return;
    knownContents = current;
    onChange();
  }, POLL_MS);
  return () => clearInterval(timer);
}
