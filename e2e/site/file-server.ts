import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { SITE_PATH } from '../fixtures/browser';

/** Without `.wasm`, as on many real hosts. */
const MEDIA_TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/**
 * The plainest of hosts, with the site under a sub-path.
 * @param alter may change a file's content, or return null for a file that is gone, or a status.
 */
export function fileServer(
  folder: string,
  alter = (_path: string, content: Buffer | null): Buffer | string | number | null => content,
) {
  return createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    const path = pathname.slice(SITE_PATH.length) || 'index.html';
    const stored =
      pathname.startsWith(SITE_PATH) && (await readFile(join(folder, path)).catch(() => null));
    const content = await alter(path, stored || null);
    if (typeof content === 'number') return response.writeHead(content).end();
    response.writeHead(content ? 200 : 404, {
      'content-type': MEDIA_TYPES[extname(path)] ?? 'text/plain',
    });
    response.end(content || 'Not found');
  });
}
