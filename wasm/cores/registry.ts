import { InputError, quote } from '#base';
import type { Core, Description } from '#design';

export interface CoreEntry {
  readonly id: string;
  /** What it does, in a few words. */
  readonly purpose: string;
  /** Its acronym, or what else the manual calls it. */
  readonly nickname: string;
  /** Both, as tabs, menus and links name it. */
  readonly tab: string;
  /** It has no tab, and is reached from the charts. */
  readonly isAside?: boolean;
  /** Cores load on demand, so that the first view stays small. */
  load(): Promise<{ default: Core }>;
}

function listed(id: string, purpose: string, nickname: string, load: CoreEntry['load']): CoreEntry {
  return { id, purpose, nickname, tab: `${purpose} (${nickname})`, load };
}

export const CORES: readonly CoreEntry[] = [
  listed('ckm', 'Multiplier', 'CKM', () => import('./ckm')),
  listed('ffcp', 'Field coprocessor', 'FFCP', () => import('./ffcp')),
  listed('ladder', 'Pipelined k·P', 'Ladder', () => import('./ladder')),
  listed('quad', 'Double-and-add', 'Quad', () => import('./quad')),
  listed('fap', 'Parallel k·P', 'FAP', () => import('./fap')),
  listed('prime', 'P-256, X25519', 'Prime', () => import('./prime')),
  listed('rsd', 'Prime-field k·P', 'RSD', () => import('./rsd')),
  { ...listed('units', 'Bare units', 'Karatsuba', () => import('./units')), isAside: true },
];

export const TABBED_CORES = CORES.filter(({ isAside }) => !isAside);

/** What a visitor sees first. */
export const FIRST_CORE = 'ffcp';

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

/** The core that a design of a person's own amounts to. */
export async function coreOf(description: Description): Promise<Core> {
  const { moduleCore, variantCore } = await import('#design/own/cores');
  if (description.kind === 'module') return moduleCore(description);
  return variantCore(description, await loadCore(description.base));
}
