/** Builds on the hosted site what it does not ship. None of this is part of the first view. */
import pMemoize from 'p-memoize';
import { BuildError } from '#base';
import type {
  AddedDesign,
  BrowserTool,
  Description,
  DesignSynthesis,
  DroppedFiles,
  KnownSynthesis,
  Parameters,
  Proof,
  ToolArchives,
} from '#design';
import type { Sources } from '#sim';
import type { Program, Subject } from '#tools/browser';
import { TOOL_NAMES } from '#tools/browser/limits';
import type { RequestOptions } from '../backend';
import { announceChange, onChange } from '../changes';
import { NeedsToolsError } from '../errors';
import { sketchFiles } from '../sketches';
import { fetchArchives, forgetArchive, missingArchives, readArchive } from './archives';
import { Lane, type Toolbox } from './lane';

export { originalWithSameHardware } from './same-hardware';

export class BrowserBuilder {
  private readonly toolbox: Toolbox;
  /** A synthesis takes minutes, and must delay neither a model nor a look into the cache. */
  private readonly lanes: Record<'models' | 'syntheses' | 'lookups', Lane>;

  /** @param onTools hears that the tools are there. */
  constructor(
    private readonly archives: ToolArchives | undefined,
    private readonly onTools: () => void,
  ) {
    this.toolbox = {
      archives: archives ? [archives.verilator.file, archives.clang.file] : [],
      programOf: pMemoize((tool: BrowserTool) => this.unpack(tool)),
    };
    const lane = (isKept: boolean): Lane => new Lane(this.toolbox, isKept);
    this.lanes = { models: lane(true), syntheses: lane(false), lookups: lane(true) };
  }

  async missingBytes(): Promise<number> {
    if (!this.archives) return Infinity;
    return (await missingArchives(this.archives)).reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** Resolves to whether the browser keeps them for the next visit. */
  async fetchTools(signal: AbortSignal, onBytes: (count: number) => void): Promise<boolean> {
    const areKept = await fetchArchives(this.archives!, signal, onBytes);
    this.onTools();
    announceChange();
    return areKept;
  }

  /** A variant needs no tool for this. A further edit ends it, so one that hangs holds nothing up. */
  describe(id: string, files: Sources, sources: Sources): Promise<Description> {
    const outdated = new AbortController();
    const stopListening = onChange(() => sketchFiles(id) !== files && outdated.abort());
    return this.lanes.models
      .ask<Description>((builder) => builder.describe(id, files, sources), {
        signal: outdated.signal,
      })
      .finally(stopListening);
  }

  async add(dropped: DroppedFiles): Promise<AddedDesign> {
    await this.requireTools();
    return this.lanes.models.ask((builder) => builder.add(dropped));
  }

  async model(
    subject: Subject,
    parameters: Parameters,
    options?: RequestOptions,
  ): Promise<Uint8Array> {
    await this.requireTools();
    return this.lanes.models.ask((builder) => builder.model(subject, parameters), options);
  }

  async synthesis(
    subject: Subject,
    parameters: Parameters,
    options?: RequestOptions,
  ): Promise<DesignSynthesis | null> {
    if ((await this.missingBytes()) > 0) return null;
    return this.lanes.syntheses.ask((builder) => builder.synthesis(subject, parameters), options);
  }

  async proof(subject: Subject, parameters: Parameters, options?: RequestOptions): Promise<Proof> {
    await this.requireTools();
    // A lane of its own, as a synthesis may hold the other for minutes.
    return new Lane(this.toolbox, false).ask(
      (builder) => builder.proof(subject, parameters),
      options,
    );
  }

  async knownSyntheses(subject: Subject): Promise<KnownSynthesis[]> {
    if ((await this.missingBytes()) > 0) return [];
    return this.lanes.lookups.ask((builder) => builder.knownSyntheses(subject));
  }

  private async requireTools(): Promise<void> {
    if ((await this.missingBytes()) > 0) throw new NeedsToolsError();
    this.onTools();
  }

  /** The page holds what is unpacked, so that a worker that takes an ended one's place starts at once. */
  private async unpack(tool: BrowserTool): Promise<Program> {
    await this.requireTools();
    const archive = this.archives![tool];
    const blob = await readArchive(archive);
    if (!blob) throw new NeedsToolsError();
    try {
      return await new Lane(this.toolbox, false).ask((builder) => builder.unpack(blob));
    } catch (error) {
      const { message } = error as Error;
      if (!(error instanceof BuildError)) throw error;
      if (/wasm|WebAssembly/.test(message))
        throw new Error(
          `This browser cannot run ${TOOL_NAMES[tool]}. Try a newer one. ${message}`,
          { cause: error },
        );
      await forgetArchive(archive);
      throw new NeedsToolsError();
    }
  }
}
