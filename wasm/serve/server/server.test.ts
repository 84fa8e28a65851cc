import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, describe, expect, it, vi } from 'vitest';
import WebSocket from 'ws';
import { Model } from '#sim';
import { BUILT_IN_RTL } from '#tools';
import { JobQueue } from './job-queue';
import { startServer } from './server';

const server = await startServer(
  0,
  { rtl: BUILT_IN_RTL },
  async () => (_, response) => response.end('app'),
);
afterAll(() => server.close());

async function ask(path, { body, headers } = {}) {
  const sent = request(new URL(path, server.url), { method: body ? 'POST' : 'GET', headers });
  const [response] = await once(
    sent.end(typeof body === 'object' ? JSON.stringify(body) : body),
    'response',
  );
  const bytes = Buffer.concat(await response.toArray());
  return { status: response.statusCode, bytes, text: bytes.toString() };
}

it('builds a model on demand', async () => {
  const { text } = await ask('api/model', { body: { core: 'ckm', parameters: { width: 4 } } });
  const { result } = JSON.parse(text.trim().split('\n').at(-1));
  const model = await Model.load((await ask(`api/${result}`)).bytes);
  expect(model.signal('data_i').width).toBe(8);
});

it.each([
  { host: 'example.test' },
  { origin: 'http://example.test' },
  { origin: 'http://127.0.0.1:1' },
  { origin: 'null' },
  { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'no-cors' },
])('refuses a request with %j', async (headers) => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  for (const path of ['', 'api/sources']) expect((await ask(path, { headers })).status).toBe(403);
});

it('refuses a WebSocket from another origin', async () => {
  const socket = new WebSocket(new URL('api/changes', server.url), {
    origin: 'http://example.test',
  });
  await expect(once(socket, 'open')).rejects.toThrow();
});

it.each([
  ['not json', 400, /not JSON/],
  [{ core: 'ckm' }, 400, /core, parameters/],
  [{ core: 'kcm', parameters: {} }, 400, /Unknown core/],
  [{ core: '../ckm', parameters: {}, files: {} }, 400, /core, parameters/],
  [{ core: 'ckm', parameters: { width: '4; true' } }, 400, /width must be/],
  ['x'.repeat(20_000_001), 413, /over 20000000 bytes/],
])('refuses body %# before any tool starts', async (body, status, cause) => {
  for (const route of ['api/model', 'api/synthesis']) {
    expect(await ask(route, { body })).toMatchObject({
      status,
      text: expect.stringMatching(cause),
    });
  }
});

it.each(['../outside.v', '/etc/hostname'])(
  'reads no file for a design of the browser but those sent, not %s',
  async (path) => {
    const files = { 'core.yaml': `sources: [${path}]` };
    const { status, text } = await ask('api/designs/mine', { body: { files } });
    expect([status, text]).toEqual([400, expect.stringMatching(/core.yaml.*no file/)]);
  },
);

it('serves no file of the cache but models', async () => {
  expect((await ask('api/models/..%2flocks')).status).toBe(404);
});

describe('the queue', () => {
  const untilAborted = (signal) => once(signal, 'abort');

  it('is bounded, and drops the jobs that nobody waits for', async () => {
    const queue = new JobQueue(1, 1);
    const [first, second] = [new AbortController(), new AbortController()];
    const waiting = vi.fn();
    const jobs = [
      queue.admit(untilAborted)(first.signal, vi.fn()),
      queue.admit(waiting)(second.signal, vi.fn()),
    ];
    expect(() => queue.admit(vi.fn())).toThrow(/waiting already/);
    second.abort();
    first.abort();
    await Promise.allSettled(jobs);
    expect(await queue.admit(async () => 'next')(new AbortController().signal, vi.fn())).toBe(
      'next',
    );
    expect(waiting).not.toHaveBeenCalled();
  });
});
