// Keeps every file of the hosted site that was opened once, for use without a network.
// Files named by their content never change, so they come from the store first. The page itself
// comes from the network first, and names only files of its own deployment.
const STORE = `curvescope ${self.registration.scope}`;
const NAMED_BY_CONTENT = /\/(assets|catalogue)\/[^/]+$/;

async function answer(request) {
  const store = await caches.open(STORE);
  const url = new URL(request.url);
  const key = url.origin + url.pathname.replace(/index\.html$/, '');
  const stored = await store.match(key, { ignoreVary: true });
  const isFixed = NAMED_BY_CONTENT.test(url.pathname);
  if (stored && isFixed) return stored;
  try {
    const response = await fetch(request, isFixed ? undefined : { cache: 'no-cache' });
    // Some hosts answer a missing file with a page, which must not be kept under the file's name.
    const isStandIn = isFixed && response.headers.get('content-type')?.startsWith('text/html');
    if (response.ok && !isStandIn) await store.put(key, response.clone()).catch(() => undefined);
    return response;
  } catch (error) {
    if (stored) return stored;
    throw error;
  }
}

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(self.registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
