/** Models and reports that were made in this browser. Where it refuses storage, they are made again. */
import { createStore, delMany, entries, get, keys, set } from 'idb-keyval';
import type { Host } from '../pipeline/host';

/** An edit adds a model of some 300 kB and a few small entries. */
const MOST_ENTRIES = 1500;

const contents = createStore('curvescope-built', 'contents');
const lastUses = createStore('curvescope-built-uses', 'times');
const ignore = (): undefined => undefined;

async function evict(): Promise<void> {
  const newestFirst = (await entries<string, number>(lastUses)).sort(([, a], [, b]) => b - a);
  const oldest = newestFirst.slice(MOST_ENTRIES).map(([entry]) => entry);
  await delMany(oldest, contents);
  await delMany(oldest, lastUses);
}

async function store(entry: string, content: Uint8Array): Promise<void> {
  await set(entry, Date.now(), lastUses);
  await set(entry, content, contents);
  await evict();
}

async function load(entry: string): Promise<Uint8Array | undefined> {
  const content = await get<Uint8Array>(entry, contents);
  if (content) set(entry, Date.now(), lastUses).catch(ignore);
  return content;
}

async function list(shelf: string): Promise<string[]> {
  return (await keys<string>(contents)).filter((entry) => entry.startsWith(`${shelf}/`));
}

export const cache: Pick<Host, 'cached' | 'readCached' | 'writeCached' | 'cachedEntries'> = {
  readCached: async (entry) => (await load(entry).catch(ignore)) ?? null,
  writeCached: (entry, content) => store(entry, content).catch(ignore),
  cachedEntries: (shelf) => list(shelf).catch(() => []),
  async cached(entry, produce) {
    const known = await cache.readCached(entry);
    if (known) return known;
    const content = await produce();
    await cache.writeCached(entry, content);
    return content;
  },
};
