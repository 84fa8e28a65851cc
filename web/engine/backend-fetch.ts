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

/** Remembers each answer, but no failure, so that a retry asks again. */
export class Memo<T> {
  private readonly answers = new Map<string, Promise<T>>();

  constructor(private readonly load: (key: string) => Promise<T>) {}

  get(key: string): Promise<T> {
    let answer = this.answers.get(key);
    if (!answer) {
      answer = this.load(key);
      this.answers.set(key, answer);
      answer.catch(() => this.answers.delete(key));
    }
    return answer;
  }

  clear(): void {
    this.answers.clear();
  }
}
