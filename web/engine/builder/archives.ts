/** The tools' archives: fetched once from the site when a person agrees, and kept in the browser. */
import { createStore, delMany, get, keys, set } from 'idb-keyval';
import type { ToolArchives } from '#design';
import { download } from '../backend-fetch';

type Archive = ToolArchives[keyof ToolArchives];

/** Two sites on one host may have different tools, and each clears out its old ones. */
const store = createStore(`curvescope-tools ${new URL('.', location.href).pathname}`, 'archives');
/** For a browser that refuses to store them. */
const unstored = new Map<string, Blob>();

async function storedFiles(): Promise<string[]> {
  try {
    return await keys<string>(store);
  } catch {
    return [];
  }
}

export async function missingArchives(archives: ToolArchives): Promise<Archive[]> {
  const present = [...(await storedFiles()), ...unstored.keys()];
  return Object.values(archives).filter(({ file }) => !present.includes(file));
}

export async function readArchive({ file }: Archive): Promise<Blob | undefined> {
  return (
    unstored.get(file) ??
    ((await storedFiles()).includes(file) ? get<Blob>(file, store) : undefined)
  );
}

/** So that a damaged one is offered again. */
export async function forgetArchive({ file }: Archive): Promise<void> {
  if (!unstored.delete(file)) await delMany([file], store);
}

async function fetchWhole(
  { file, bytes }: Archive,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Blob> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const { body } = await download(file, signal);
  const whole = await new Response(body!.pipeThrough(counter)).arrayBuffer().catch(() => null);
  signal.throwIfAborted();
  if (whole?.byteLength !== bytes)
    throw new Error('The download broke off. Check your connection.');
  return new Blob([whole]);
}

/** Resolves to whether the browser keeps them all. What has arrived whole is not fetched again. */
export async function fetchArchives(
  archives: ToolArchives,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<boolean> {
  const wanted = Object.values(archives).map(({ file }) => file);
  const old = (await storedFiles()).filter((file) => !wanted.includes(file));
  if (old.length > 0) await delMany(old, store);
  for (const archive of await missingArchives(archives)) {
    const blob = await fetchWhole(archive, signal, onBytes);
    try {
      await set(archive.file, blob, store);
    } catch {
      unstored.set(archive.file, blob);
    }
  }
  return unstored.size === 0;
}
