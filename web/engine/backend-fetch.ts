/** Fetching with messages that a reader can act on. */

/** @param advice what to try when the request fails. */
export async function request(path: string, advice: string, init?: RequestInit): Promise<Response> {
  try {
    return await fetch(path, init);
  } catch (error) {
    if (init?.signal?.aborted) throw error;
    throw new Error(`The download failed. ${advice}`, { cause: error });
  }
}

export async function bytesOf(response: Response): Promise<Uint8Array> {
  return new Uint8Array(await response.arrayBuffer());
}

/** A file of the hosted site. */
export async function download(path: string, signal?: AbortSignal): Promise<Response> {
  const response = await request(path, 'Check your connection.', { signal });
  // Some hosts answer a missing file with a page.
  const isMissing =
    response.status === 404 || response.headers.get('content-type')?.startsWith('text/html');
  if (isMissing)
    throw new Error('A file is missing: the site may have been updated. Reload the page.');
  if (!response.ok) throw new Error(`The download failed with status ${response.status}.`);
  return response;
}
