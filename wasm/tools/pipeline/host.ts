/**
 * Where the pipeline runs. `#tools/host` is wasm/tools/node-host.ts, which starts processes, or in
 * a worker wasm/tools/browser/host.ts, which runs the tools as WebAssembly.
 */
import type { Sources } from '#sim';

export interface JobOptions {
  readonly signal?: AbortSignal;
  /** Hears of each step, and of none when the result is in the cache. */
  readonly onProgress?: (step: string) => void;
  /** Yields the processor to everything else. */
  readonly background?: boolean;
}

export interface ToolJob {
  readonly tool: 'verilator' | 'yosys';
  readonly args: readonly string[];
  /** All that its folder holds when it starts. */
  readonly files: Sources;
}

export interface ToolResult {
  readonly output: string;
  /** The files that it made. */
  readonly files: Sources;
}

export interface CacheOptions {
  /** Ends the sentence "Waiting for another Curvescope process, which is …". */
  readonly activity: string;
  readonly signal?: AbortSignal;
  readonly onWait?: (message: string) => void;
}

export interface Host {
  readonly versions: Readonly<Record<ToolJob['tool'], string>>;
  /** How many builds are worth running at once. */
  readonly processors: number;
  /** Makes Verilator write the C++ that suits this host's compiler. */
  readonly translationFlags: readonly string[];
  /** Short loops written out, and the sharing of code that this allows, make a faster model from more C++. */
  readonly unrollsLoops: boolean;
  /** Everything besides the C++ that decides what a model contains. */
  compilerIdentity(): string;
  /** Rejects with a `ToolError`. */
  run(job: ToolJob, options?: JobOptions): Promise<ToolResult>;
  /** From the files of `withUnityFile` to WebAssembly, with the harness. */
  compile(cpp: Sources, options: JobOptions): Promise<Uint8Array>;
  /** An entry is `shelf/name`. */
  cached(
    entry: string,
    produce: () => Promise<Uint8Array>,
    options: CacheOptions,
  ): Promise<Uint8Array>;
  readCached(entry: string): Promise<Uint8Array | null>;
  writeCached(entry: string, content: Uint8Array): Promise<void>;
  cachedEntries(shelf: string): Promise<string[]>;
}
