/** The hosted site: plain files, listed by the index that the site's build put into the page. */
import pMemoize from 'p-memoize';
import { perObject } from '#base';
import { coreOf } from '#cores';
import {
  curveOf,
  designKey,
  FROM_CHECKOUT,
  parametersOfKey,
  type CoreCatalogue,
  type Description,
  type Parameters,
  type SiteIndex,
} from '#design';
import { CUSTOM_CURVE_NAMES } from '#input';
import { BINARY_CURVES, CUSTOM_CURVE } from '#math';
import type { Sources } from '#sim';
import type { Subject } from '#tools/browser';
import type { Backend } from './backend';
import { bytesOf, download } from './backend-fetch';
import type { BrowserBuilder } from './builder';
import { current, onChange } from './changes';
import { canWorkOffline, keepFiles, keepOpenedFiles, storeCourse } from './offline';
import { sketchEntries, sketchFiles } from './sketches';

/** Set once this browser has had the tools, so that no other loads the builder to ask. */
const HAS_TOOLS = 'curvescope.has-tools';

/** A curve's constants are run-time inputs, so a custom curve can use a named one's model. */
function sameField(parameters: Parameters): Parameters[] {
  if (parameters.curve !== CUSTOM_CURVE) return [parameters];
  const { modulus } = curveOf(parameters).field;
  const others = Object.entries(parameters).filter(
    ([name]) => !CUSTOM_CURVE_NAMES.some((own) => own === name),
  );
  return BINARY_CURVES.filter(({ field }) => field.modulus === modulus).map(({ name }) => ({
    ...Object.fromEntries(others),
    curve: name,
  }));
}

function hasHadTools(): boolean {
  try {
    return HAS_TOOLS in localStorage;
  } catch {
    return false;
  }
}

export function hostedBackend(index: SiteIndex): Backend {
  const files = pMemoize(async (path: string): Promise<unknown> => (await download(path)).json());
  const json = <T>(path: string): Promise<T> => files(path) as Promise<T>;
  const catalogueOf = async (core: string): Promise<CoreCatalogue> =>
    sketchFiles(core) ? { models: {}, syntheses: [], routings: [] } : json(index.cores[core]);
  const sources = async (): Promise<Sources> => current(await json(index.sources));
  let isFirstView = true;
  keepOpenedFiles();

  /** With the tools, all of the page is to work offline, though not every model. */
  async function keepPage(): Promise<void> {
    const paths = (await json<string[]>(index.files)).filter((path) => !path.endsWith('.wasm'));
    keepFiles(paths.map((path) => new URL(path, location.href).href));
    localStorage.setItem(HAS_TOOLS, '1');
  }
  const builder = pMemoize(async (): Promise<BrowserBuilder> => {
    const { BrowserBuilder } = await import('./builder');
    return new BrowserBuilder(index.tools, () => void keepPage().catch(() => undefined));
  });
  const describe = perObject((files: Sources) =>
    pMemoize(async (id: string) => (await builder()).describe(id, files, await sources())),
  );
  function description(id: string): Promise<Description> | undefined {
    const [sketch, shipped] = [sketchFiles(id), index.designs.find((design) => design.id === id)];
    return sketch ? describe(sketch)(id) : shipped && json(shipped.file);
  }
  const subjectOf = async (coreId: string): Promise<Subject> => ({
    coreId,
    own: await description(coreId),
    sources: await sources(),
  });

  async function shippedFile(core: string, parameters: Parameters): Promise<string | undefined> {
    const { models } = await catalogueOf(core);
    return sameField(parameters)
      .map((twin) => models[designKey(twin)])
      .find(Boolean);
  }

  const model: Backend['model'] = async (core, parameters, options) => {
    const file = await shippedFile(core, parameters);
    const build = async (): Promise<Uint8Array> => {
      const subject = await subjectOf(core);
      const { originalWithSameHardware } = await import('./builder');
      const same =
        subject.own &&
        (await originalWithSameHardware(await coreOf(subject.own), parameters, subject.sources));
      return same
        ? model(same.coreId, same.parameters, options)
        : (await builder()).model(subject, parameters, options);
    };
    if (!file) return build();
    return download(file, options?.signal).then(bytesOf, async (error: unknown) => {
      if (hasHadTools() && (await (await builder()).missingBytes()) === 0) return build();
      throw error;
    });
  };

  return {
    mode: 'hosted',
    canBuild: Boolean(index.tools),
    builder,
    async sources(coreId) {
      isFirstView &&= coreId === index.opening.core;
      return isFirstView ? current(await json(index.opening.sources)) : sources();
    },
    exportSources: async () => ({
      ...(await sources()),
      ...(await json<Sources>(index.exportSources)),
    }),
    designs: async () => [...index.designs, ...sketchEntries()],
    description: (id) => description(id)!,
    addDesign: async (dropped) => (await builder()).add(dropped),
    lessons: () => json(index.lessons),
    model,
    async builtModel(core, parameters, signal) {
      const file = await shippedFile(core, parameters);
      return file ? bytesOf(await download(file, signal)) : null;
    },
    async synthesis(core, parameters, options) {
      const { syntheses } = await catalogueOf(core);
      const shipped = syntheses.find(
        (each) => designKey(each.parameters) === designKey(parameters),
      );
      if (shipped && !options?.inBrowser) return shipped.cost;
      return (await builder()).synthesis(await subjectOf(core), parameters, options);
    },
    async knownSyntheses(core) {
      const { syntheses } = await catalogueOf(core);
      const made = hasHadTools()
        ? await (await builder()).knownSyntheses(await subjectOf(core))
        : [];
      return [...made, ...syntheses];
    },
    async routing(core, parameters, device) {
      const shipped = (await catalogueOf(core)).routings.find(
        (each) =>
          each.routing.device === device.id && designKey(each.parameters) === designKey(parameters),
      );
      return shipped?.routing ?? null;
    },
    knownRoutings: async (core) => (await catalogueOf(core)).routings,
    proof: async (core, parameters, options) =>
      (await builder()).proof(await subjectOf(core), parameters, options),
    shipped: async (core) => Object.keys((await catalogueOf(core)).models).map(parametersOfKey),
    launch: async () => FROM_CHECKOUT,
    onSourcesChange: onChange,
    storeForOffline: canWorkOffline()
      ? async (onProgress) =>
          storeCourse(
            index.files,
            [index.files, ...(await json<string[]>(index.offline))],
            onProgress,
          )
      : null,
  };
}
