/** Small helpers for JSON over Node's HTTP. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { BuildError, InputError } from '#base';
import type { JobEvent } from '#design';

const MAX_BODY_BYTES = 20e6;

export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  let body = '';
  for await (const chunk of request.setEncoding('utf8').iterator({ destroyOnReturn: false })) {
    body += chunk;
    if (body.length > MAX_BODY_BYTES)
      throw new HttpError(413, `The request is over ${MAX_BODY_BYTES} bytes.`);
  }
  try {
    return JSON.parse(body);
  } catch {
    throw new HttpError(400, 'The request is not JSON.');
  }
}

export function sendJson(response: ServerResponse, value: unknown, status = 200): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(value));
}

function errorEvent(error: unknown): JobEvent<never> {
  const { message, file, line } = error as { message: string; file?: string; line?: number };
  return { error: { message, file, line } };
}

export function sendError(response: ServerResponse, error: unknown): void {
  const status =
    error instanceof HttpError
      ? error.status
      : error instanceof InputError || error instanceof BuildError
        ? 400
        : 500;
  if (response.headersSent) response.end();
  else sendJson(response, errorEvent(error), status);
}

export type Job<T> = (signal: AbortSignal, onProgress: (step: string) => void) => Promise<T>;

/** Streams a job's events as lines of JSON, and drops the job when nobody waits for it. */
export async function streamJob<T>(response: ServerResponse, job: Job<T>): Promise<void> {
  const abandoned = new AbortController();
  response.on('close', () => abandoned.abort());
  if (response.destroyed) return;
  response.writeHead(200, { 'content-type': 'application/x-ndjson', 'cache-control': 'no-store' });
  const send = (event: JobEvent<T>): void => void response.write(`${JSON.stringify(event)}\n`);
  try {
    send({ result: await job(abandoned.signal, (progress) => send({ progress })) });
  } catch (error) {
    send(errorEvent(error));
  }
  response.end();
}
