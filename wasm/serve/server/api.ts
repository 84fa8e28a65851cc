/** The local server's routes: a plain Node handler, with no knowledge of Vite. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { nullIfUnbuildable } from '#base';
import { findDevice, resolveParameters, withOwnPaths } from '#design';
import { studentsCopies } from '#lessons';
import {
  buildModel,
  knownRouting,
  knownRoutings,
  knownSyntheses,
  knownSynthesis,
  lintOf,
  modelEntry,
  proveDesign,
  readCached,
  sourcesReader,
  routeDesign,
  synthesiseDesign,
  type RoutingSubject,
} from '#tools';
import { readLessons } from '../lesson-files';
import { HttpError, readJson, sendError, sendJson, streamJob } from './http';
import { JobQueue } from './job-queue';
import { launchOf } from './launch';
import type { OwnDesigns } from './own-designs';

export const API_PREFIX = '/api/';
export const MAX_WAITING_JOBS = 16;
const MAX_DROPPED_FILES = 500;

export interface Folders {
  readonly rtl: string;
  readonly lessons?: string;
  readonly designs?: readonly string[];
}

export type Handler = (request: IncomingMessage, response: ServerResponse) => void;

/** The folder of a design that the browser keeps. */
const SentFiles = z.object({ files: z.record(z.string(), z.string()).optional() });

const DesignRequest = SentFiles.extend({
  core: z.string().regex(/^[\w-]+$/),
  parameters: z.record(z.string(), z.union([z.string(), z.number()])),
  device: z.string().optional(),
});

const AddRequest = z.object({
  files: z
    .array(z.object({ name: z.string(), text: z.string() }))
    .min(1)
    .max(MAX_DROPPED_FILES),
  top: z.string().optional(),
  does: z.string().optional(),
  field: z.object({ curve: z.string(), poly: z.string(), prime: z.string() }).partial(),
});

export function createApi(folders: Folders, designs: OwnDesigns): Handler {
  const builds = new JobQueue(availableParallelism(), MAX_WAITING_JOBS);
  // A queue of its own, at low priority, so that synthesis never delays a simulation.
  const syntheses = new JobQueue(1, MAX_WAITING_JOBS);
  // Routing takes minutes, and must not keep a synthesis waiting.
  const routings = new JobQueue(1, MAX_WAITING_JOBS);
  const currentSources = sourcesReader(folders.rtl);
  let lastModel = '';

  /** Validates all that reaches a tool, before any starts. */
  async function readDesign(request: IncomingMessage): Promise<RoutingSubject> {
    const { data } = DesignRequest.safeParse(await readJson(request));
    if (!data) throw new HttpError(400, 'The request must be { core, parameters }.');
    const sources = currentSources();
    const core = await designs.core(data.core, sources, data.files);
    const parameters = resolveParameters(core.parameters, data.parameters);
    return { core, parameters, sources, device: findDevice(data.device) };
  }

  async function add(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { data } = AddRequest.safeParse(await readJson(request));
    if (!data)
      throw new HttpError(
        400,
        `The request must be { files, field }, with 1 to ${MAX_DROPPED_FILES} files.`,
      );
    return streamJob(
      response,
      builds.admit(() => designs.add(data)),
    );
  }

  async function model(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { core, parameters, sources } = await readDesign(request);
    const hardware = core.design(parameters, sources).hardware();
    const announce = async (bytes: Uint8Array): Promise<string> => {
      const entry = await modelEntry(hardware, sources);
      // The page asks again for a model whenever it is reloaded.
      if (entry !== lastModel)
        for (const { text } of await lintOf(bytes)) console.error(withOwnPaths(core, text));
      return (lastModel = entry);
    };
    const known = await modelEntry(hardware, sources).then(readCached, nullIfUnbuildable);
    if (known) return streamJob(response, () => announce(known));
    const job = builds.admit(async (signal, onProgress) =>
      announce(await buildModel(hardware, sources, { signal, onProgress })),
    );
    return streamJob(response, job);
  }

  async function builtModel(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { core, parameters, sources } = await readDesign(request);
    const entry = await modelEntry(core.design(parameters, sources).hardware(), sources);
    return streamJob(response, async () => ((await readCached(entry)) ? entry : null));
  }

  async function synthesis(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { core, parameters, sources } = await readDesign(request);
    const known = await knownSynthesis(core, parameters, sources);
    if (known) return streamJob(response, async () => known);
    const job = syntheses.admit((signal) =>
      synthesiseDesign(core, parameters, sources, { signal, background: true }),
    );
    return streamJob(response, job);
  }

  async function proof(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { core, parameters, sources } = await readDesign(request);
    const job = builds.admit((signal, onProgress) =>
      proveDesign(core, parameters, sources, { signal, onProgress }),
    );
    return streamJob(response, job);
  }

  async function routing(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const subject = await readDesign(request);
    const known = await knownRouting(subject);
    if (known) return streamJob(response, async () => known);
    const job = routings.admit((signal, onProgress) =>
      routeDesign(subject, { signal, onProgress, background: true }),
    );
    return streamJob(response, job);
  }

  async function modelFile(entry: string, response: ServerResponse): Promise<void> {
    const bytes = await readCached(entry);
    if (!bytes) throw new HttpError(404, 'That model is not in the cache.');
    response.writeHead(200, {
      'content-type': 'application/wasm',
      'cache-control': 'max-age=86400, immutable',
    });
    response.end(bytes);
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = (request.url ?? '').slice(API_PREFIX.length);
    const call = `${request.method} ${path}`;
    if (call === 'POST model') return model(request, response);
    if (call === 'POST built-model') return builtModel(request, response);
    if (call === 'POST synthesis') return synthesis(request, response);
    if (call === 'POST routing') return routing(request, response);
    if (call === 'POST proof') return proof(request, response);
    if (call === 'POST designs') return add(request, response);
    if (call === 'GET designs') return sendJson(response, designs.entries());
    if (call === 'GET sources') return sendJson(response, currentSources());
    if (call === 'GET launch') return sendJson(response, launchOf(folders.rtl));
    if (call === 'GET lessons')
      return sendJson(response, studentsCopies(readLessons(folders.lessons)));
    if (/^GET models\/[0-9a-f]+\.wasm$/.test(call)) return modelFile(path, response);
    const [, list, id] = /^(?:GET|POST) (syntheses|routings|designs)\/([\w-]+)$/.exec(call) ?? [];
    if (!id) throw new HttpError(404, 'There is no such route.');
    const sources = currentSources();
    const sent = request.method === 'POST' ? SentFiles.safeParse(await readJson(request)) : null;
    if (sent?.error) throw new HttpError(400, 'The request must be { files }.');
    const core = await designs.core(id, sources, sent?.data.files);
    if (list === 'designs') return sendJson(response, core.own ?? null);
    sendJson(response, await (list === 'routings' ? knownRoutings : knownSyntheses)(core, sources));
  }

  return (request, response) => {
    route(request, response).catch((error: unknown) => sendError(response, error));
  };
}
