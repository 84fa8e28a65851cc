/** Keeps the models that were opened last, as people move to and fro between a few designs. */
import type { Configuration } from '../../wasm/design/configuration';
import type { Sources } from '../../wasm/sim/types';
import { connect, type RequestOptions } from './backend';

const MAX_MODELS = 24;

/** The least recently used first. An edit to the RTL gives new sources, and so an empty map. */
const recent = new WeakMap<Sources, Map<string, Uint8Array>>();

export async function fetchModel(
  { core, parameters }: Pick<Configuration, 'core' | 'parameters'>,
  sources: Sources,
  options?: RequestOptions,
): Promise<Uint8Array> {
  const models = recent.get(sources) ?? new Map<string, Uint8Array>();
  recent.set(sources, models);
  const key = JSON.stringify([core.id, parameters]);
  const bytes = models.get(key) ?? (await (await connect()).model(core.id, parameters, options));
  models.delete(key);
  models.set(key, bytes);
  if (models.size > MAX_MODELS) models.delete(models.keys().next().value!);
  return bytes;
}
