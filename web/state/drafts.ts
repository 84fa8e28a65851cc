/** What was typed and is not in the link. It returns with the link that it was typed beside. */
import type { Configuration, Settings } from '#design';
import { linkedSettings } from './private-scalars';

export interface Refusal {
  /** The name of the control at fault. */
  readonly field?: string;
  readonly message: string;
}

export interface Drafts {
  /** Texts that were refused, by public name. They stay in their controls. */
  readonly typed: Readonly<Record<string, string>>;
  /** Why, for those of them that the present operation takes. */
  readonly refusals: readonly Refusal[];
  /** Accepted inputs that the present design or operation has no place for. */
  readonly shelved: Settings;
}

export const NO_DRAFTS: Drafts = { typed: {}, refusals: [], shelved: {} };

const byPath = new Map<string, Map<string, Drafts>>();

const keyOf = (configuration: Configuration): string =>
  JSON.stringify(linkedSettings(configuration));

export function draftsOf(path: string, configuration: Configuration): Drafts {
  return byPath.get(path)?.get(keyOf(configuration)) ?? NO_DRAFTS;
}

export function keepDrafts(path: string, configuration: Configuration, drafts: Drafts): void {
  const kept = byPath.get(path) ?? new Map<string, Drafts>();
  byPath.set(path, kept.set(keyOf(configuration), drafts));
}

export function forgetDrafts(path: string): void {
  byPath.delete(path);
}

/** The control of each scalar in a list: `k`, `k1`, `k2` and so on. */
export function scalarField(index: number): string {
  return `k${index || ''}`;
}

/** The setting that a control edits. */
export function settingOfField(field = ''): string {
  return field.replace(/^k\d+$/, 'k');
}
