import { SITE_INDEX_ID } from '#design';
import type { Backend } from './backend';
import { hostedBackend } from './backend-hosted';
import { localBackend } from './backend-local';

let backend: Backend | undefined;

export async function connect(): Promise<Backend> {
  const index = document.getElementById(SITE_INDEX_ID)?.textContent;
  return (backend ??= index ? hostedBackend(JSON.parse(index)) : localBackend());
}
