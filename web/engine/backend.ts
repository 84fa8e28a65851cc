/** Where models, sources and synthesis results come from: the local server or the hosted files. */
import type {
  AddedDesign,
  Description,
  DesignEntry,
  DesignSynthesis,
  Device,
  DroppedFiles,
  KnownRouting,
  KnownSynthesis,
  Launch,
  Parameters,
  Proof,
  Routing,
} from '#design';
import type { Sources } from '#sim';
import type { BrowserBuilder } from './builder';

export interface RequestOptions {
  readonly signal?: AbortSignal;
  /** Hears of each step of a build, in words for the reader. */
  readonly onProgress?: (step: string) => void;
}

interface SynthesisOptions extends RequestOptions {
  /** Passes over what the hosted site ships, which another release of Yosys has made. */
  readonly inBrowser?: boolean;
}

export interface Backend {
  readonly mode: 'local' | 'hosted';
  /** False for a hosted site without the tools. */
  readonly canBuild: boolean;
  /** What fetches and runs the tools, where the browser does that. */
  readonly builder: (() => Promise<BrowserBuilder>) | null;
  /**
   * The same object until the RTL, a design or the tools change.
   * @param coreId if only that core is to be shown. The first view then fetches no other's files.
   */
  sources(coreId?: string): Promise<Sources>;
  /** What an export needs besides, which the hosted site keeps out of the first view. */
  exportSources(): Promise<Sources>;
  designs(): Promise<readonly DesignEntry[]>;
  /** The same object until the design's files change. Rejects with what is wrong with them. */
  description(id: string): Promise<Description>;
  /** Makes a design of dropped files. */
  addDesign(dropped: DroppedFiles): Promise<AddedDesign>;
  /** The Markdown of each lesson, by its slug. */
  lessons(): Promise<Record<string, string>>;
  /** Rejects with a `BuildError`, a `NeedsToolsError` or a failed download. */
  model(coreId: string, parameters: Parameters, options?: RequestOptions): Promise<Uint8Array>;
  /** Of one of our cores. Null where it would have to be built. */
  builtModel(
    coreId: string,
    parameters: Parameters,
    signal: AbortSignal,
  ): Promise<Uint8Array | null>;
  /** Null where the hosted site has no result, and the browser no tools. */
  synthesis(
    coreId: string,
    parameters: Parameters,
    options?: SynthesisOptions,
  ): Promise<DesignSynthesis | null>;
  /** The results that are at hand without running Yosys. */
  knownSyntheses(coreId: string): Promise<readonly KnownSynthesis[]>;
  /** Null where the hosted site has no result: only the local server has nextpnr. */
  routing(
    coreId: string,
    parameters: Parameters,
    device: Device,
    options?: RequestOptions,
  ): Promise<Routing | null>;
  /** The results that are at hand without running nextpnr, on any device. */
  knownRoutings(coreId: string): Promise<readonly KnownRouting[]>;
  /** Rejects like `model`. */
  proof(coreId: string, parameters: Parameters, options?: RequestOptions): Promise<Proof>;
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
