/** Where models, sources and synthesis results come from: the local server or the hosted files. */
import type {
  AddedDesign,
  Description,
  DesignEntry,
  DesignSynthesis,
  DroppedFiles,
  KnownSynthesis,
  Launch,
  Parameters,
} from '#design';
import type { Sources } from '#sim';

export interface RequestOptions {
  readonly signal?: AbortSignal;
  /** Hears of each step of a build, in words for the reader. */
  readonly onProgress?: (step: string) => void;
}

export interface Backend {
  readonly mode: 'local' | 'hosted';
  /** The same object until the RTL changes. */
  sources(): Promise<Sources>;
  /** What an export needs besides, which the hosted site keeps out of the first view. */
  exportSources(): Promise<Sources>;
  designs(): Promise<readonly DesignEntry[]>;
  /** The same object until the design's files change. Rejects with what is wrong with them. */
  description(id: string): Promise<Description>;
  /** Makes a design of dropped files. Null where nothing can be built. */
  readonly addDesign: ((dropped: DroppedFiles) => Promise<AddedDesign>) | null;
  /** The Markdown of each lesson, by its slug. */
  lessons(): Promise<Record<string, string>>;
  /** Rejects with a `BuildError`, a `NotShippedError` or a failed download. */
  model(coreId: string, parameters: Parameters, options?: RequestOptions): Promise<Uint8Array>;
  /** Null where the hosted site has no result. */
  synthesis(
    coreId: string,
    parameters: Parameters,
    options?: RequestOptions,
  ): Promise<DesignSynthesis | null>;
  /** The results that are at hand without running Yosys. */
  knownSyntheses(coreId: string): Promise<readonly KnownSynthesis[]>;
  /** Null where every valid design can be built. */
  shipped(coreId: string): Promise<readonly Parameters[] | null>;
  /** How to start the command line on the RTL that this page runs. */
  launch(): Promise<Launch>;
  /** Returns a function that stops listening. */
  onSourcesChange(listener: () => void): () => void;
  /** Fetches all that the lessons need, for use without a network. Null where that cannot be done. */
  readonly storeForOffline:
    ((onProgress: (done: number, total: number) => void) => Promise<void>) | null;
}
