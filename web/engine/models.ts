/** Keeps the models that were opened last, as people move to and fro between a few designs. */
import QuickLRU from 'quick-lru';
import { perObject } from '#base';
import type { Configuration } from '#design';
import type { Sources } from '#sim';
import type { Backend, RequestOptions } from './backend';
import { connect } from './connect';

const KEPT_MODELS = 16;

/** An edit to the RTL gives new sources, and so an empty cache. */
const recentModels = perObject<Sources, QuickLRU<string, Uint8Array>>(
  () => new QuickLRU({ maxSize: KEPT_MODELS }),
);

type Design = Pick<Configuration, 'core' | 'parameters'>;

async function recent<Bytes extends Uint8Array | null>(
  { core, parameters }: Design,
  sources: Sources,
  fetchFrom: (backend: Backend) => Promise<Bytes>,
): Promise<Uint8Array | Bytes> {
  const models = recentModels(sources);
  const key = JSON.stringify([core.id, parameters]);
  const bytes = models.get(key) ?? (await fetchFrom(await connect()));
  if (bytes) models.set(key, bytes);
  return bytes;
}

export function fetchModel(
  design: Design,
  sources: Sources,
  options?: RequestOptions,
): Promise<Uint8Array> {
  return recent(design, sources, (backend) =>
    backend.model(design.core.id, design.parameters, options),
  );
}

/** Null rather than a build. */
export function builtModel(
  design: Design,
  sources: Sources,
  signal: AbortSignal,
): Promise<Uint8Array | null> {
  return recent(design, sources, (backend) =>
    backend.builtModel(design.core.id, design.parameters, signal),
  );
}
