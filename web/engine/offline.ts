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

export async function storeFiles(
  paths: readonly string[],
  onProgress?: (done: number, total: number) => void,
): Promise<void> {
  await startServiceWorker();
  for (const [index, path] of paths.entries()) {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`${path} could not be stored (status ${response.status}).`);
    await response.arrayBuffer();
    onProgress?.(index + 1, paths.length);
  }
}

/** The addresses that were passed on. Null where nothing is kept, as on the local server. */
let seen: Set<string> | null = null;

/** Passes files through the service worker that may have been loaded before it was in control. */
export function keepFiles(addresses: readonly string[]): void {
  const fresh = addresses.filter(
    (address) => seen && address.startsWith(location.origin) && !seen.has(address),
  );
  fresh.forEach((address) => seen?.add(address));
  // The site works without offline storage, so a failure here is not the reader's concern.
  if (fresh.length > 0) storeFiles(fresh).catch(() => undefined);
}

/** Starts the service worker, and keeps what the page loads before it is in control. */
export function keepOpenedFiles(): void {
  if (!canWorkOffline()) return;
  seen = new Set();
  keepFiles([new URL('.', location.href).href]);
  if (navigator.serviceWorker.controller) return;
  new PerformanceObserver((list) => keepFiles(list.getEntries().map(({ name }) => name))).observe({
    type: 'resource',
    buffered: true,
  });
}
