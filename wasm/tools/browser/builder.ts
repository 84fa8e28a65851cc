/** What the local server does for the page, done in a worker. */
import { coreOf, loadCore } from '#cores';
import {
  generatedFiles,
  resolveParameters,
  type AddedDesign,
  type Core,
  type Description,
  type DesignSynthesis,
  type DroppedFiles,
  type KnownSynthesis,
  type Parameters,
  type Proof,
} from '#design';
import type { Sources } from '#sim';
import { knownSyntheses, synthesiseDesign } from '../pipeline/known-syntheses';
import { buildModel } from '../pipeline/model';
import { draftDropped, readSentDesign } from '../pipeline/own/sent-files';
import { proveDesign } from '../pipeline/proof';
import { unpack } from './archive';
import { startHost, type Supervisor } from './host';

export interface Subject {
  readonly coreId: string;
  readonly own?: Description;
  readonly sources: Sources;
}

const coreFor = ({ coreId, own }: Subject): Promise<Core> => (own ? coreOf(own) : loadCore(coreId));

export class Builder {
  private onProgress?: (step: string) => void;
  readonly unpack = unpack;

  start(page: Supervisor & { onProgress(step: string): void }, archives: readonly string[]): void {
    startHost(page, archives);
    this.onProgress = (step) => page.onProgress(step);
  }

  async describe(id: string, files: Sources, sources: Sources): Promise<Description> {
    const core = await readSentDesign(id, files, { sources, onProgress: this.onProgress });
    try {
      // The page compiles the listings too, and could not be stopped if that never ended.
      generatedFiles(core.design(resolveParameters(core.parameters, {}), sources).hardware());
    } catch {
      // The page reports it, for the parameters that are chosen there.
    }
    return core.own!;
  }

  add(dropped: DroppedFiles): Promise<AddedDesign> {
    return draftDropped(dropped, this.onProgress);
  }

  async model(subject: Subject, parameters: Parameters): Promise<Uint8Array> {
    const hardware = (await coreFor(subject)).design(parameters, subject.sources).hardware();
    return buildModel(hardware, subject.sources, { onProgress: this.onProgress });
  }

  async synthesis(subject: Subject, parameters: Parameters): Promise<DesignSynthesis> {
    return synthesiseDesign(await coreFor(subject), parameters, subject.sources);
  }

  async proof(subject: Subject, parameters: Parameters): Promise<Proof> {
    return proveDesign(await coreFor(subject), parameters, subject.sources, {
      onProgress: this.onProgress,
    });
  }

  async knownSyntheses(subject: Subject): Promise<KnownSynthesis[]> {
    return knownSyntheses(await coreFor(subject), subject.sources);
  }
}
