/** Remembers which designs were synthesised, so that charts can show them without asking Yosys. */
import { designKey, type KnownSynthesis } from '../cores/catalogue';
import type { SynthesisedCost } from '../cores/cost-model';
import type { Core } from '../cores/descriptor';
import { tryParameters, type Parameters } from '../cores/parameters';
import type { Sources } from '../sim/types';
import { cachedEntries, hashOf, readCached, writeCached } from './cache';
import { cachedSynthesis, synthesise, type SynthesisOptions } from './synthesis';

const shelfOf = (core: Core): string => `synthesised-designs/${core.id}`;

export async function synthesiseDesign(
  core: Core,
  parameters: Parameters,
  sources: Sources,
  options?: SynthesisOptions,
): Promise<SynthesisedCost> {
  const cost = await synthesise(core.design(parameters, sources), sources, options);
  const entry = `${shelfOf(core)}/${hashOf(designKey(parameters))}`;
  if (!(await readCached(entry))) await writeCached(entry, JSON.stringify(parameters));
  return cost;
}

/** Only results that hold for these very sources. */
export async function knownSyntheses(core: Core, sources: Sources): Promise<KnownSynthesis[]> {
  const known = new Map<string, KnownSynthesis>();
  for (const entry of await cachedEntries(shelfOf(core))) {
    const remembered = await readCached(entry);
    const parameters =
      remembered && tryParameters(core.parameters, JSON.parse(remembered.toString()));
    const cost = parameters && (await cachedSynthesis(core.design(parameters, sources), sources));
    if (cost) known.set(designKey(parameters), { parameters, cost });
  }
  return [...known.values()];
}
