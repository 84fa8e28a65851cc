/** The local server, which builds, synthesises and routes on demand. */
import pMemoize from 'p-memoize';
import { BuildError } from '#base';
import type {
  AddedDesign,
  Description,
  DesignEntry,
  DroppedFiles,
  JobEvent,
  Parameters,
} from '#design';
import type { Sources } from '#sim';
import type { Backend, RequestOptions } from './backend';
import { bytesOf, request } from './backend-fetch';
import { announceChange, current, onChange } from './changes';
import { sketchEntries, sketchFiles } from './sketches';

const ADVICE = 'Is the Curvescope server still running?';

async function call(route: string, init?: RequestInit): Promise<Response> {
  const response = await request(`api/${route}`, ADVICE, init);
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new BuildError(
    error?.message ?? `The download failed with status ${response.status}.`,
    error?.file,
    error?.line,
  );
}

const getJson = async <T>(route: string): Promise<T> => (await call(route)).json();

/** The server has never seen a sketch, so its files go with each question about it. */
async function askAbout<T>(list: string, id: string): Promise<T> {
  const files = sketchFiles(id);
  return (
    await call(`${list}/${id}`, files && { method: 'POST', body: JSON.stringify({ files }) })
  ).json();
}

async function runJob<T>(
  route: string,
  subject:
    { core: string; parameters: Parameters; files?: Sources; device?: string } | DroppedFiles,
  { signal, onProgress }: RequestOptions = {},
): Promise<T> {
  const response = await call(route, { method: 'POST', body: JSON.stringify(subject), signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = '';
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (unread + chunk.value).split('\n');
    unread = lines.pop() ?? '';
    for (const event of lines.map((line): JobEvent<T> => JSON.parse(line))) {
      if ('result' in event) return event.result;
      if ('error' in event)
        throw new BuildError(event.error.message, event.error.file, event.error.line);
      onProgress?.(event.progress);
    }
  }
  throw new Error(`The server stopped before it had finished. ${ADVICE}`);
}

export function localBackend(): Backend {
  const remember = () => pMemoize(getJson) as typeof getJson;
  let untilChanged = remember();
  const describeAnew = () => pMemoize((id: string) => askAbout<Description>('designs', id));
  let describe = describeAnew();
  onChange(() => (describe = describeAnew()));
  const changes = new WebSocket(new URL('api/changes', location.href.replace(/^http/, 'ws')));
  changes.addEventListener('message', () => {
    untilChanged = remember();
    announceChange();
  });

  return {
    mode: 'local',
    canBuild: true,
    builder: null,
    exportSources: async () => ({}),
    sources: async () => current(await untilChanged('sources')),
    designs: async () => [...(await untilChanged<DesignEntry[]>('designs')), ...sketchEntries()],
    description: (id) => describe(id),
    async addDesign(dropped) {
      const added = await runJob<AddedDesign>('designs', dropped);
      untilChanged = remember();
      return added;
    },
    lessons: () => getJson('lessons'),
    async model(core, parameters, options) {
      const file = await runJob<string>(
        'model',
        { core, parameters, files: sketchFiles(core) },
        options,
      );
      return bytesOf(await call(file, { signal: options?.signal }));
    },
    async builtModel(core, parameters, signal) {
      const file = await runJob<string | null>('built-model', { core, parameters }, { signal });
      return file === null ? null : bytesOf(await call(file, { signal }));
    },
    synthesis: (core, parameters, options) =>
      runJob('synthesis', { core, parameters, files: sketchFiles(core) }, options),
    knownSyntheses: (core) => askAbout('syntheses', core),
    routing: (core, parameters, { id: device }, options) =>
      runJob('routing', { core, parameters, device, files: sketchFiles(core) }, options),
    knownRoutings: (core) => askAbout('routings', core),
    proof: (core, parameters, options) =>
      runJob('proof', { core, parameters, files: sketchFiles(core) }, options),
    shipped: async () => null,
    launch: () => getJson('launch'),
    onSourcesChange: onChange,
    storeForOffline: null,
  };
}
