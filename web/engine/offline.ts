/** The page's side of public/service-worker.js, which keeps every file that passes through it. */

const START_LIMIT_MS = 10_000;

export function canWorkOffline(): boolean {
  return 'serviceWorker' in navigator && 'caches' in window;
}

async function startServiceWorker(): Promise<void> {
  const { serviceWorker } = navigator;
  const controlled = new Promise<void>((resolve, reject) => {
    if (serviceWorker.controller) resolve();
    serviceWorker.addEventListener('controllerchange', () => resolve(), { once: true });
    setTimeout(
      () => reject(new Error('This browser blocks offline storage (service workers).')),
      START_LIMIT_MS,
    );
  });
  // A page loaded by a forced reload is not controlled until the worker claims it again.
  const registered = serviceWorker
    .register('service-worker.js')
    .then((each) => each?.active?.postMessage('claim'));
  await Promise.all([registered, controlled]);
}

const siteAddress = (): string => new URL('.', location.href).href;

function explained(error: unknown): Error {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  return new Error(
    isFull
      ? 'The browser has no room left for this site. Free some space, and try again.'
      : 'A file could not be downloaded. Check your connection, reload the page and try again.',
    { cause: error },
  );
}

/**
 * The course that was stored before stays in use until all of this one is there.
 * @param list the address of this deployment's list of files, which no other's page holds.
 */
export async function storeCourse(
  list: string,
  paths: readonly string[],
  onProgress: (done: number, total: number) => void,
): Promise<void> {
  await startServiceWorker();
  const store = await caches.open(`curvescope ${siteAddress()}`);
  let isCurrent: boolean;
  try {
    for (const [index, path] of paths.entries()) {
      if (!(await store.match(path, { ignoreVary: true }))) await store.add(path);
      onProgress(index + 1, paths.length);
    }
    const page = await (await fetch(siteAddress())).text();
    const headers = { 'content-type': 'text/html; charset=utf-8' };
    isCurrent = page.includes(list);
    if (isCurrent) await store.put('stored-course', new Response(page, { headers }));
  } catch (error) {
    throw explained(error);
  }
  if (!isCurrent) throw new Error('The site has been updated. Reload the page, and try again.');
  navigator.serviceWorker.controller?.postMessage('tidy');
}

async function passThroughWorker(addresses: readonly string[]): Promise<void> {
  await startServiceWorker();
  for (const address of addresses) await (await fetch(address)).arrayBuffer();
}

/** The addresses that were passed on. Null where nothing is kept, as on the local server. */
let seen: Set<string> | null = null;

/** Passes files through the service worker that may have been loaded before it was in control. */
export function keepFiles(addresses: readonly string[]): void {
  const fresh = addresses.filter(
    (address) => seen && address.startsWith(siteAddress()) && !seen.has(address),
  );
  fresh.forEach((address) => seen?.add(address));
  // The site works without offline storage, so a failure here is not the reader's concern.
  if (fresh.length > 0) passThroughWorker(fresh).catch(() => undefined);
}

/** Starts the service worker, and keeps what the page loads before it is in control. */
export function keepOpenedFiles(): void {
  if (!canWorkOffline()) return;
  seen = new Set();
  if (navigator.serviceWorker.controller) return;
  keepFiles([siteAddress()]);
  new PerformanceObserver((list) => keepFiles(list.getEntries().map(({ name }) => name))).observe({
    type: 'resource',
    buffered: true,
  });
}
