import { host } from '#tools/host';
import type { CacheOptions } from './host';

const encode = (value: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(value));
const decode = <T>(bytes: Uint8Array): T => JSON.parse(new TextDecoder().decode(bytes));

export async function cachedJson<T>(
  entry: string,
  produce: () => Promise<T>,
  options: CacheOptions,
): Promise<T> {
  return decode(await host.cached(entry, async () => encode(await produce()), options));
}

export async function readCachedJson<T>(entry: string): Promise<T | null> {
  const bytes = await host.readCached(entry);
  return bytes && decode<T>(bytes);
}

export function writeCachedJson(entry: string, value: unknown): Promise<void> {
  return host.writeCached(entry, encode(value));
}
