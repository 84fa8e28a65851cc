// Keeps every file of the hosted site that was opened once, for use without a network.
// Files named by their content never change, so they come from the store first. The page itself
// comes from the network first, and names only files of its own deployment.
const SITE = self.registration.scope;
const STORE = `curvescope ${SITE}`;
/** The page whose lessons were all stored. web/engine/offline.ts puts it there. */
const COURSE_PAGE = `${SITE}stored-course`;
/** Other sites may live below ours, and get none of this. */
const NAMED_BY_CONTENT = /^(assets|catalogue)\/[^/]+$/;
const NAMED_PLAINLY = ['', 'favicon.svg'];
const LIST_OF_FILES = /catalogue\/files-\w+\.json/;

/** A full store is no reason to withhold a file. */
function keep(store, address, response) {
  return store.put(address, response.clone()).catch(() => undefined);
}

async function fromStoreFirst(store, address) {
  const stored = await store.match(address, { ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(address);
  if (!response.ok) return response;
  // Some hosts answer a missing file with a page, which must not be kept under the file's name.
  const isStandIn = response.headers.get('content-type')?.startsWith('text/html');
  if (isStandIn) return new Response(null, { status: 404 });
  await keep(store, address, response);
  return response;
}

async function fromNetworkFirst(store, address, request) {
  const response = await fetch(request, { cache: 'no-cache' }).catch(() => Response.error());
  if (response.ok) await keep(store, address, response);
  if (response.type !== 'error' && response.status < 500) return response;
  const course = address === SITE && (await store.match(COURSE_PAGE));
  return course || (await store.match(address, { ignoreVary: true })) || response;
}

/** Removes the files that belong neither to the latest page nor to the stored course. */
async function evict(store) {
  const wanted = new Set([COURSE_PAGE, ...NAMED_PLAINLY.map((path) => SITE + path)]);
  for (const address of [SITE, COURSE_PAGE]) {
    const page = await store.match(address, { ignoreVary: true });
    if (!page) continue;
    const [list] = LIST_OF_FILES.exec(await page.text());
    const paths = await (await fromStoreFirst(store, SITE + list)).json();
    for (const path of [list, ...paths]) wanted.add(SITE + path);
  }
  for (const { url } of await store.keys()) {
    if (!wanted.has(url)) await store.delete(url, { ignoreVary: true });
  }
}

/** Without its lists nothing is evicted, until the next visit. */
const tidy = () => caches.open(STORE).then(evict).catch(console.warn);

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) =>
  event.waitUntil(event.data === 'tidy' ? tidy() : self.clients.claim()),
);
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  if (request.method !== 'GET' || !address.startsWith(SITE)) return;
  const path = address.slice(SITE.length);
  if (NAMED_BY_CONTENT.test(path)) {
    event.respondWith(caches.open(STORE).then((store) => fromStoreFirst(store, address)));
  } else if (NAMED_PLAINLY.includes(path)) {
    const answer = caches.open(STORE).then((store) => fromNetworkFirst(store, address, request));
    event.respondWith(answer);
    if (path === '') event.waitUntil(answer.then(tidy));
  }
});
