import { statSync } from 'node:fs';
import { join } from 'node:path';
import { listSources } from '../sources';

const POLL_MS = 200;

function fingerprint(folder: string): string | undefined {
  try {
    return listSources(folder)
      .map((path) => `${path} ${statSync(join(folder, path)).ctimeMs}`)
      .join();
  } catch {
    // An editor is replacing a file; the next poll will see the new one.
    return undefined;
  }
}

/**
 * Tells when a file in the RTL folder is saved, until the returned function is called. It polls:
 * file events miss the ways in which some editors save, and network drives have none.
 */
export function watchSources(folder: string, onChange: () => void): () => void {
  let known = fingerprint(folder);
  const timer = setInterval(() => {
    const current = fingerprint(folder);
    if (current === undefined || current === known) return;
    known = current;
    onChange();
  }, POLL_MS);
  return () => clearInterval(timer);
}
