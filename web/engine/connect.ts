import pMemoize from 'p-memoize';
import { SITE_INDEX_ID } from '#design';
import type { Backend } from './backend';
import { hostedBackend } from './backend-hosted';

export const connect = pMemoize(async (): Promise<Backend> => {
  const index = document.getElementById(SITE_INDEX_ID)?.textContent;
  return index
    ? hostedBackend(JSON.parse(index))
    : (await import('./backend-local')).localBackend();
});
