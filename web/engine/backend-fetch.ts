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
