/**
 * A scalar from a key file, and whatever is made of it, lives only in this tab's memory. Links and
 * drafts hold a placeholder, so a value is secret by where it came from, however it is spelt.
 */
import { InputError } from '#base';
import {
  configure,
  parameterNames,
  settingsOf,
  type Configuration,
  type Core,
  type Settings,
} from '#design';
import type { Sources } from '#sim';
import { forgetFragments, holdsFragment, learnFragments } from './key-fragments';

type Texts = Readonly<Record<string, string>>;

export interface KeyFile {
  readonly file: string;
  readonly curve: string;
}

/** Settings that are other ways to write an input. */
const SPELLINGS: Readonly<Record<string, readonly string[]>> = {
  'k-dec': ['k'],
  'k-bin': ['k'],
  point: ['x', 'y'],
};

/** A placeholder from another tab, or from before a reload, must not stand for one of our keys. */
const FIRST_NUMBER = Math.floor(1e6 * Math.random());

const textByPlaceholder = new Map<string, string>();
const placeholderByText = new Map<string, string>();
const keyFiles = new Map<string, KeyFile>();
const placeholdersIn = new WeakMap<Configuration, Texts>();

/** Also true of one that this tab cannot resolve, and of a list of scalars with one in it. */
export function isPlaceholder(value: string | number = ''): boolean {
  return /(^|,)key-file-\d+(,|$)/.test(String(value));
}

function conceal(text: string): string {
  const known = placeholderByText.get(text);
  if (known) return known;
  const placeholder = `key-file-${FIRST_NUMBER + textByPlaceholder.size}`;
  textByPlaceholder.set(placeholder, text);
  placeholderByText.set(text, placeholder);
  learnFragments(text);
  return placeholder;
}

/** The placeholder to use for the scalar of a key file. */
export function keepPrivate(hex: string, source?: KeyFile): string {
  const placeholder = conceal(hex);
  // It may have been revealed since it was first imported.
  learnFragments(hex);
  if (source) keyFiles.set(placeholder, source);
  return placeholder;
}

/** The file that holds exactly this secret. */
export function keyFileOf(placeholder: string): KeyFile | undefined {
  return keyFiles.get(placeholder);
}

/** The text for a field on screen. Anything but a placeholder of this tab stays as it is. */
export function disclose(value: string): string {
  return textByPlaceholder.get(value) ?? value;
}

/** A placeholder in place of a text that holds a part of some secret. */
export function screened(text: string): string {
  return !isPlaceholder(text) && holdsFragment(text) ? conceal(text) : text;
}

/** What a link or a draft keeps of a text that was typed into a field which held `before`. */
export function typedOver(before: string | number | undefined, text: string): string {
  return isPlaceholder(before) && text !== '' && !isPlaceholder(text)
    ? conceal(text)
    : screened(text);
}

/** Those of the settings that stand for a secret of this tab. */
export function secretNames(settings: Settings): string[] {
  return Object.keys(settings).filter((name) => textByPlaceholder.has(String(settings[name])));
}

/** The secrets among the settings as plain texts, which links may hold from now on. */
export function reveal(settings: Settings): Texts {
  const plain = secretNames(settings).map((name) => [name, disclose(String(settings[name]))]);
  for (const [, text] of plain) forgetFragments(text);
  return Object.fromEntries(plain);
}

function configureDisclosed(core: Core, settings: Settings, sources: Sources): Configuration {
  const plain = { ...settings };
  for (const name of secretNames(settings)) plain[name] = disclose(String(settings[name]));
  // Hardware goes to the server, into the cache and into exports.
  const built = parameterNames(core.parameters).find((name) => holdsFragment(`${plain[name]}`));
  if (built) throw new InputError(`${built} holds a part of your private key.`, built);
  try {
    return configure(core, plain, sources);
  } catch (error) {
    if (!(error instanceof InputError) || !isPlaceholder(plain[error.field ?? ''])) throw error;
    const what = error.field === 'k' ? 'scalar' : `input ${error.field}`;
    throw new InputError(
      `The ${what} came from a key file, and links leave that out. Import the key again.`,
      error.field,
    );
  }
}

/** `configure` for settings that may hold placeholders. */
export function configureLinked(core: Core, settings: Settings, sources: Sources): Configuration {
  const configuration = configureDisclosed(core, settings, sources);
  const all = settingsOf(configuration);
  const secret = Object.keys(settings)
    .filter((name) => isPlaceholder(screened(String(settings[name]))))
    .flatMap((name) => SPELLINGS[name] ?? name)
    .filter((name) => name in all);
  const placeholders = secret.map((name) => [name, conceal(String(all[name]))]);
  if (secret.length > 0) placeholdersIn.set(configuration, Object.fromEntries(placeholders));
  return configuration;
}

/** `settingsOf` for whatever leaves the tab's memory. */
export function linkedSettings(configuration: Configuration): Settings {
  return { ...settingsOf(configuration), ...placeholdersIn.get(configuration) };
}

export function holdsSecret(configuration: Configuration): boolean {
  return placeholdersIn.has(configuration);
}
