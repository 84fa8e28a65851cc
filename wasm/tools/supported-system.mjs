// Without dependencies and in plain syntax, because an old Node must get as far as the message.
import { readFileSync } from 'node:fs';

/** The bundled command sits two folders below the package's root too. */
const MANIFEST = new URL('../../package.json', import.meta.url);

export const USE_WSL =
  'Curvescope needs Linux or macOS. On Windows, run it inside WSL: "wsl --install" sets that up ' +
  '(https://learn.microsoft.com/windows/wsl/install).';

/**
 * Why this Node will not do, or null. `engines` has only alternatives such as ^20.19.0 and >=24.0.0.
 * @param {string} version
 */
export function nodeRefusal(version = process.versions.node) {
  const [major, minor] = version.split('.').map(Number);
  /** @type {string} */
  const range = JSON.parse(readFileSync(MANIFEST, 'utf8')).engines.node;
  const lines = [...range.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].map(([, sign, first, second]) => ({
    admits: major === +first ? minor >= +second : sign === '>=' && major > +first,
    name: sign === '>=' ? `or ${first}.${second} and later` : `${first} (from ${first}.${second})`,
  }));
  if (lines.some(({ admits }) => admits)) return null;
  const wanted = lines.map(({ name }) => name).join(', ');
  return `Curvescope needs Node ${wanted}. This is Node ${version}.`;
}
