/** Remembers which designs were synthesised, so that charts can show them without asking Yosys. */
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { designKey, type KnownSynthesis } from '../cores/catalogue';
import type { SynthesisedCost } from '../cores/cost-model';
import type { Core } from '../cores/descriptor';
import { tryParameters, type Parameters } from '../cores/parameters';
import type { Sources } from '../sim/types';
import { cached, cachePath, hashOf } from './cache';
import { cachedSynthesis, synthesise, type SynthesisOptions } from './synthesis';

const folderOf = (core: Core): string => `synthesised-designs/${core.id}`;

export async function synthesiseDesign(
  core: Core,
  parameters: Parameters,
  sources: Sources,
  options?: SynthesisOptions,
): Promise<SynthesisedCost> {
  const cost = await synthesise(core.design(parameters, sources), sources, options);
  await cached(`${folderOf(core)}/${hashOf(designKey(parameters))}.json`, async (folder) => {
    await writeFile(join(folder, 'parameters.json'), JSON.stringify(parameters));
    return 'parameters.json';
  });
  return cost;
}

/** Only results that hold for these very sources. */
export async function knownSyntheses(core: Core, sources: Sources): Promise<KnownSynthesis[]> {
  const folder = cachePath(folderOf(core));
  const known = new Map<string, KnownSynthesis>();
  for (const name of await readdir(folder).catch(() => [])) {
    const remembered = JSON.parse(await readFile(join(folder, name), 'utf8'));
    const parameters = tryParameters(core.parameters, remembered);
    const cost = parameters && (await cachedSynthesis(core.design(parameters, sources), sources));
    if (cost) known.set(designKey(parameters), { parameters, cost });
  }
  return [...known.values()];
}
