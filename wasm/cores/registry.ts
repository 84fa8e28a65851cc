import { InputError, quote } from '../input/input-error';
import type { Core } from './descriptor';

export interface CoreEntry {
  readonly id: string;
  /** The short name on the page's tab. */
  readonly tab: string;
  /** Cores load on demand, so that the first view stays small. */
  load(): Promise<{ default: Core }>;
}

export const CORES: readonly CoreEntry[] = [
  { id: 'ckm', tab: 'CKM', load: () => import('./ckm') },
  { id: 'ffcp', tab: 'FFCP', load: () => import('./ffcp') },
  { id: 'ladder', tab: 'Ladder', load: () => import('./ladder') },
  { id: 'quad', tab: 'Quad', load: () => import('./quad') },
  { id: 'fap', tab: 'Parallel', load: () => import('./fap') },
  { id: 'rsd', tab: 'RSD', load: () => import('./rsd') },
];

export function coreEntry(id: string): CoreEntry {
  const entry = CORES.find((core) => core.id === id.toLowerCase());
  if (!entry) {
    const known = CORES.map((core) => core.id).join(', ');
    throw new InputError(`Unknown core ${quote(id)}. Choose from ${known}.`, 'core');
  }
  return entry;
}

export async function loadCore(id: string): Promise<Core> {
  return (await coreEntry(id).load()).default;
}

export function loadAllCores(): Promise<Core[]> {
  return Promise.all(CORES.map(({ id }) => loadCore(id)));
}
