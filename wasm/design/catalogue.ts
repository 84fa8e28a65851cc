/** What the page receives from the local server, or from the hosted site's files. */
import type { Sources } from '#sim';
import type { DesignSynthesis } from './cost-model';
import type { Parameters } from './parameters';
import type { Routing } from './routing';
import type { BrowserTool } from './tool-versions';

export interface KnownSynthesis {
  readonly parameters: Parameters;
  readonly cost: DesignSynthesis;
}

export interface KnownRouting {
  readonly parameters: Parameters;
  readonly routing: Routing;
}

/** A design of a person's own, as a menu lists it. */
export interface DesignEntry {
  readonly id: string;
  readonly name: string;
}

/** What the page sends for files that were dropped on it. */
export interface DroppedFiles {
  readonly files: readonly { readonly name: string; readonly text: string }[];
  readonly top?: string;
  readonly does?: string;
  readonly field: { readonly curve?: string; readonly poly?: string; readonly prime?: string };
}

export interface AddedDesign {
  /** Where the local server has put it. The hosted site gives its files, with the new core.yaml. */
  readonly made: { readonly id: string; readonly folder: string } | { readonly files: Sources };
  /** Pairs of a name and what it was taken for, the top module first. */
  readonly findings: readonly (readonly [string, string])[];
  /** What is left to fill in, by its line in core.yaml. */
  readonly questions: readonly { readonly line: number; readonly question: string }[];
}

export type ToolArchives = Readonly<
  Record<BrowserTool, { readonly file: string; readonly bytes: number }>
>;

/** The hosted site names every file by its content, so that one page never mixes two deployments. */
export interface SiteIndex {
  readonly sources: string;
  /** Those of the core that the site opens on, which are all that the first view needs. */
  readonly opening: { readonly core: string; readonly sources: string };
  /** The sources that only an export needs. */
  readonly exportSources: string;
  readonly lessons: string;
  /** The file of each core's `CoreCatalogue`. */
  readonly cores: Readonly<Record<string, string>>;
  /** Each with the file of its `Description`. */
  readonly designs: readonly (DesignEntry & { readonly file: string })[];
  /** The file that lists everything which the lessons need offline. */
  readonly offline: string;
  /** The file that lists all others, so that the service worker can evict the rest. */
  readonly files: string;
  /** Missing where the site cannot build. */
  readonly tools?: ToolArchives;
}

export interface CoreCatalogue {
  /** The file of each model, by `designKey`. */
  readonly models: Readonly<Record<string, string>>;
  readonly syntheses: readonly KnownSynthesis[];
  readonly routings: readonly KnownRouting[];
}

/** The id of the element in index.html that holds the `SiteIndex`. The local server has none. */
export const SITE_INDEX_ID = 'site-index';

/** One line of the local server's answer to a request for a model, a synthesis or a routing. */
export type JobEvent<T> =
  | { readonly progress: string }
  | { readonly result: T }
  | {
      readonly error: { readonly message: string; readonly file?: string; readonly line?: number };
    };

export function designKey(parameters: Parameters): string {
  const names = Object.keys(parameters).sort();
  return names.map((name) => `${name}=${parameters[name]}`).join('&');
}

export function parametersOfKey(key: string): Parameters {
  const pairs = key.split('&').map((pair) => pair.split('='));
  return Object.fromEntries(pairs.map(([name, text]) => [name, /^\d+$/.test(text) ? +text : text]));
}
