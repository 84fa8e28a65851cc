/** The hosted site: plain files, listed by the index that the site's build put into the page. */
import pMemoize from 'p-memoize';
import {
  curveOf,
  designKey,
  FROM_CHECKOUT,
  parametersOfKey,
  type CoreCatalogue,
  type Parameters,
  type SiteIndex,
} from '#design';
import { CUSTOM_CURVE_NAMES } from '#input';
import { BINARY_CURVES, CUSTOM_CURVE } from '#math';
import type { Backend } from './backend';
import { bytesOf, request } from './backend-fetch';
import { canWorkOffline, keepOpenedFiles, storeCourse } from './offline';

export class NotShippedError extends Error {
  override readonly name = 'NotShippedError';

  constructor(
    readonly coreId: string,
    readonly parameters: Parameters,
  ) {
    super('This site does not ship the model of this design.');
  }
}

async function download(path: string, signal?: AbortSignal): Promise<Response> {
  const response = await request(path, 'Check your connection.', { signal });
  // Some hosts answer a missing file with a page.
  const isMissing =
    response.status === 404 || response.headers.get('content-type')?.startsWith('text/html');
  if (isMissing)
    throw new Error('A file is missing: the site may have been updated. Reload the page.');
  if (!response.ok) throw new Error(`The download failed with status ${response.status}.`);
  return response;
}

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

export function hostedBackend(index: SiteIndex): Backend {
  const files = pMemoize(async (path: string): Promise<unknown> => (await download(path)).json());
  const json = <T>(path: string): Promise<T> => files(path) as Promise<T>;
  const catalogueOf = (core: string): Promise<CoreCatalogue> => json(index.cores[core]);
  keepOpenedFiles();

  return {
    mode: 'hosted',
    sources: () => json(index.sources),
    exportSources: () => json(index.exportSources),
    designs: async () => index.designs,
    description: (id) => json(index.designs.find((design) => design.id === id)!.file),
    addDesign: null,
    lessons: () => json(index.lessons),
    async model(core, parameters, options) {
      const { models } = await catalogueOf(core);
      const file = sameField(parameters)
        .map((twin) => models[designKey(twin)])
        .find(Boolean);
      if (!file) throw new NotShippedError(core, parameters);
      return bytesOf(await download(file, options?.signal));
    },
    async synthesis(core, parameters) {
      const { syntheses } = await catalogueOf(core);
      return (
        syntheses.find((each) => designKey(each.parameters) === designKey(parameters))?.cost ?? null
      );
    },
    knownSyntheses: async (core) => (await catalogueOf(core)).syntheses,
    shipped: async (core) => Object.keys((await catalogueOf(core)).models).map(parametersOfKey),
    launch: async () => FROM_CHECKOUT,
    onSourcesChange: () => () => undefined,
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
