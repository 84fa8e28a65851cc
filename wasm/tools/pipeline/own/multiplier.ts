/** Readies a module to stand in for a core's multiplier. */
import { parse } from 'pathe';
import PQueue from 'p-queue';
import { BuildError, InputError } from '#base';
import {
  catalogueOf,
  dataFiles,
  designKey,
  namedPaths,
  Renamer,
  resolveParameters,
  withNamedFiles,
  type Parameters,
} from '#design';
import {
  fieldOf,
  measureMultiplier,
  moduleCore,
  MULTIPLIER_FOLDER,
  withEntries,
  type ModuleDescription,
  type VariantDescription,
} from '#design/own';
import type { Sources } from '#sim';
import { host } from '#tools/host';
import { cachedJson } from '../cached-json';
import { hashOf } from '../hash';
import { buildModel, modelEntry } from '../model';
import { outlineOf } from '../verilator/outline';

type Multiplier = NonNullable<VariantDescription['multiplier']>;

const FOLDER = `${MULTIPLIER_FOLDER}/`;
/** Each needs a model before the variant can be opened. */
const MOST_DESIGNS = 16;
/** Raise it whenever the same module would be measured otherwise. */
const METHOD = 1;

async function timingOf(
  module: ModuleDescription,
  chosen: Parameters,
  onProgress?: (step: string) => void,
): Promise<Multiplier['timings'][string]> {
  const core = moduleCore(module);
  const { hardware, handshake } = core.design(resolveParameters(core.parameters, chosen), {});
  const name = [module.top, designKey(chosen).replaceAll('&', ', ')].filter(Boolean).join(' with ');
  const measure = async (): ReturnType<typeof measureMultiplier> => {
    onProgress?.(`Measuring ${name}`);
    const model = await buildModel(hardware(), {});
    return measureMultiplier(model, handshake!, fieldOf(module));
  };
  const entry = `timings/${hashOf([METHOD, await modelEntry(hardware(), {}), handshake, module.field])}.json`;
  const timing = await cachedJson(entry, measure, { activity: `measuring ${name}` }).catch(
    (error: unknown) => {
      if (error instanceof BuildError) return `it does not build. ${error.message}`;
      throw error;
    },
  );
  return typeof timing === 'string' ? `${name} cannot be the multiplier: ${timing}.` : timing;
}

/** In a folder of its own, and with a prefix for any module that has the name of one of ours. */
async function besideOurs(module: ModuleDescription, ours: Sources): Promise<ModuleDescription> {
  const taken = Object.keys(ours).map((path) => parse(path).name);
  const { units } = await outlineOf(module, module.top);
  const stems = module.given.map((path) => parse(path).name);
  const clashing = [...new Set([...units, ...stems])].filter((unit) => taken.includes(unit));
  const renamer = new Renamer(clashing, 'own', 'own');
  const listed = Object.fromEntries(module.given.map((path) => [path, module.files[path]]));
  const moved = withNamedFiles(listed, module.files, FOLDER);
  const files = renamer.files(moved, namedPaths(moved), dataFiles(moved));
  const origins = Object.keys(moved).map((path, index) => [
    Object.keys(files)[index],
    module.origins[path.slice(FOLDER.length)],
  ]);
  const top = renamer.name(module.top);
  const given = Object.keys(files).slice(0, module.given.length);
  const sources = given.map((path) => path.slice(FOLDER.length));
  return {
    ...{ ...module, files, top, given },
    coreFile: withEntries(module.coreFile, { top, sources })!,
    origins: Object.fromEntries(origins),
  };
}

export async function pluggable(
  module: ModuleDescription,
  ours: Sources,
  onProgress?: (step: string) => void,
): Promise<Multiplier> {
  if (module.does !== 'mul' || fieldOf(module).kind !== 'binary')
    throw new InputError(`${module.folder} must be a module that does mul in a binary field.`);
  const designs = catalogueOf(moduleCore(module));
  if (designs.length > MOST_DESIGNS)
    throw new InputError(
      `The parameters of ${module.folder} make ${designs.length} designs, each of which would be measured. List at most ${MOST_DESIGNS}.`,
    );
  const queue = new PQueue({ concurrency: host.processors });
  const timings = await Promise.all(
    designs.map((chosen) => queue.add(() => timingOf(module, chosen, onProgress))),
  );
  if (typeof timings[0] === 'string') throw new InputError(timings[0]);
  return {
    module: await besideOurs(module, ours),
    timings: Object.fromEntries(
      designs.map((chosen, index) => [designKey(chosen), timings[index]]),
    ),
  };
}
