/** Keeps the models that were opened last, as people move to and fro between a few designs. */
import QuickLRU from 'quick-lru';
import { perObject } from '#base';
import type { Configuration } from '#design';
import type { Sources } from '#sim';
import type { RequestOptions } from './backend';
import { connect } from './connect';

const KEPT_MODELS = 16;

/** An edit to the RTL gives new sources, and so an empty cache. */
const recentModels = perObject<Sources, QuickLRU<string, Uint8Array>>(
  () => new QuickLRU({ maxSize: KEPT_MODELS }),
);

export async function fetchModel(
  { core, parameters }: Pick<Configuration, 'core' | 'parameters'>,
  sources: Sources,
  options?: RequestOptions,
): Promise<Uint8Array> {
  const models = recentModels(sources);
  const key = JSON.stringify([core.id, parameters]);
  const bytes = models.get(key) ?? (await (await connect()).model(core.id, parameters, options));
  models.set(key, bytes);
  return bytes;
}
