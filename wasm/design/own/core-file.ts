/** Reads core.yaml. Every refusal names its line. docs/own-hardware.md has the format. */
import { InputError, quote } from '#base';
import { customCurve, customCurveSettings, parseNumber } from '#input';
import { CURVE25519, CURVES, displayName, findCurve, isProbablePrime } from '#math';
import type { Core } from '../descriptor';
import { resolveParameters, type Settings } from '../parameters';
import {
  OWN_OPERATIONS,
  type ModuleDescription,
  type OwnOperation,
  type OwnParameter,
} from './description';
import type { Outline } from './outline';
import { LARGEST_INTEGER } from './parameters';
import { Entry } from './yaml-entry';

export const CORE_FILE = 'core.yaml';
/** Among a variant's files, those of the multiplier that it plugs in. */
export const MULTIPLIER_FOLDER = 'multiplier';

const FIELD_KEYS = ['curve', 'poly', 'curve_a', 'curve_b', 'prime'] as const;
const MODULE_KEYS = ['top', 'does', 'ports', 'tied', 'latency', 'oneshot', 'prime'] as const;
const KEYS = [
  'name',
  'sources',
  'extends',
  'multiplier',
  'parameters',
  ...new Set([...FIELD_KEYS, ...MODULE_KEYS]),
] as const;
const MOST_PRIME_BITS = 1024;
export const LONGEST_NAME = 80;

export type CoreFile = Partial<Record<(typeof KEYS)[number], Entry>> & {
  readonly whole: Entry;
  readonly text: string;
};

export function parseCoreFile(path: string, text: string): CoreFile {
  const whole = Entry.parse(path, text);
  const all = whole.fields(KEYS);
  // A key whose lines have all been commented out means nothing.
  const mayBeEmpty = ['parameters', 'tied', 'ports'];
  const file: CoreFile = {
    whole,
    text,
    ...Object.fromEntries(
      Object.entries(all).filter(([key, entry]) => !(entry.isEmpty && mayBeEmpty.includes(key))),
    ),
  };
  if (file.extends) {
    for (const key of MODULE_KEYS)
      file[key]?.fail(`"${key}" describes a module, and has no place beside "extends".`);
  } else {
    file.multiplier?.fail('"multiplier" needs "extends", with the core to put it into.');
    if (!file.sources)
      whole.fail(
        'Give "sources" for a module of your own, or "extends" for a variant of one of our cores.',
      );
  }
  if (file.name && file.name.text().length > LONGEST_NAME)
    file.name.fail(`A name has at most ${LONGEST_NAME} characters.`);
  return file;
}

export function readOperation(text: string): OwnOperation {
  const does = OWN_OPERATIONS.find((each) => each === text.toLowerCase());
  if (does) return does;
  throw new InputError(`does must be one of ${OWN_OPERATIONS.join(', ')}, not ${quote(text)}.`);
}

export type FieldTexts = Partial<Record<(typeof FIELD_KEYS)[number], string>>;

function readPrime(text: string): string {
  const prime = parseNumber(text, 'prime');
  if (prime > 3n && prime >> BigInt(MOST_PRIME_BITS) === 0n && isProbablePrime(prime))
    return prime.toString(16);
  throw new InputError(
    `prime is read as hex, and ${prime.toString(16)} is no prime of 3 to ${MOST_PRIME_BITS} bits. Write a decimal number as 'd3329.`,
  );
}

/** Empty if none is given. */
export function readField({ curve, poly, curve_a, curve_b, prime }: FieldTexts): Settings {
  if ([curve, poly, prime].filter(Boolean).length > 1)
    throw new InputError('Give one of curve, poly and prime.');
  if (!poly && (curve_a ?? curve_b))
    throw new InputError('The constants of a curve need poly, the polynomial of their field.');
  if (prime) return { prime: readPrime(prime) };
  if (poly)
    return customCurveSettings(customCurve({ poly, 'curve-a': curve_a, 'curve-b': curve_b }));
  if (!curve) return {};
  const named = findCurve(curve);
  if (named) return { curve: named.name };
  throw new InputError(
    `Unknown curve ${quote(curve)}. Choose from ${CURVES.map(displayName).join(', ')}, or give poly or prime.`,
  );
}

export function requireField(does: OwnOperation, field: Settings): void {
  if (does === 'kp' && !field.curve)
    throw new InputError('kp needs a curve: give curve, or poly with its constants.');
  if (does === 'kp' && field.curve === CURVE25519.name)
    throw new InputError(
      'kp takes points with x and y, and curve25519 is here for its field alone.',
    );
  if (Object.keys(field).length === 0)
    throw new InputError(`${does} needs a field: give curve, poly or prime.`);
}

export function fieldIn(file: CoreFile): Settings {
  const given = FIELD_KEYS.filter((key) => file[key]);
  const texts = given.map((key) => [
    key,
    key === 'poly'
      ? file
          .poly!.items()
          .map((item) => item.text())
          .join()
      : file[key]!.text(),
  ]);
  return (file[given.at(-1) ?? 'whole'] as Entry).guard(() => readField(Object.fromEntries(texts)));
}

export function operationIn(file: CoreFile, field: Settings): OwnOperation | undefined {
  const { does: entry } = file;
  return entry?.guard(() => {
    const does = readOperation(entry.text());
    requireField(does, field);
    return does;
  });
}

/** Decimal, as in Verilog, unless it says otherwise. */
export function readInteger(entry: Entry, text: string): bigint {
  if (/^(\d+|0x[\da-f]+)$/i.test(text.replaceAll('_', ''))) return BigInt(text.replaceAll('_', ''));
  if (text.includes("'")) return entry.guard(() => parseNumber(text, entry.key));
  return entry.fail(
    `${entry.key} takes whole numbers from 0, such as 8, 0xc9 or 8'hc9, not ${quote(text)}.`,
  );
}

export function parametersIn(
  { parameters }: CoreFile,
  { top, parameters: declared }: Outline,
): OwnParameter[] {
  return (parameters?.pairs() ?? []).map((entry) => {
    const known = declared.find(({ name }) => name === entry.key);
    const names = declared.map(({ name }) => name).join(', ') || 'none';
    if (!known) return entry.fail(`${top} has no parameter ${quote(entry.key)}. It has ${names}.`);
    if (known.hex === undefined)
      entry.fail(`${entry.key} is no number, so only the RTL can set it.`);
    const numbers = [...new Set(entry.words().map((word) => readInteger(entry, word)))];
    const width = Math.max(known.width, ...numbers.map((number) => number.toString(2).length));
    const isWide = width > 32 || numbers.some((number) => number > LARGEST_INTEGER);
    return {
      name: entry.key,
      width,
      values: numbers.map((number) => (isWide ? `0x${number.toString(16)}` : Number(number))),
    };
  });
}

export function latencyIn(
  { latency }: CoreFile,
  parameters: readonly OwnParameter[],
): ModuleDescription['latency'] {
  if (!latency) return undefined;
  const text = latency.text().replaceAll(' ', '');
  if (/^\d{1,7}$/.test(text)) return { cycles: Number(text) };
  const [, parameter, offset = '0'] = /^(\w+)([+-]\d{1,7})?$/.exec(text) ?? [];
  if (parameters.some(({ name }) => name === parameter))
    return { parameter, cycles: Number(offset) };
  return latency.fail(
    `latency is a number of cycles, or one of the listed parameters as in "STAGES + 1", not ${quote(latency.text())}.`,
  );
}

export function oneshotIn({ oneshot }: CoreFile): boolean {
  const text = oneshot?.text().toLowerCase() ?? 'false';
  if (!/^(true|yes|false|no)$/.test(text)) oneshot!.fail('oneshot is true or false.');
  return text === 'true' || text === 'yes';
}

/** The defaults of a variant, checked by its core. */
export function defaultsIn(file: CoreFile, base: Core): Settings {
  const names = base.parameters
    .map(({ name }) => name)
    .filter((name) => !(file.multiplier && base.multiplierParameters?.includes(name)));
  const entries = file.parameters?.pairs() ?? [];
  const given = { ...fieldIn(file) };
  for (const entry of entries) {
    const name = entry.key.toLowerCase();
    if (!names.includes(name))
      entry.fail(`This design has no parameter ${quote(entry.key)}. It has ${names.join(', ')}.`);
    given[name] = entry.words()[0];
  }
  try {
    const resolved = resolveParameters(base.parameters, given);
    return Object.fromEntries(Object.keys(given).map((name) => [name, resolved[name]]));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const place =
      entries.find(({ key }) => key.toLowerCase() === error.field) ?? file.parameters ?? file.whole;
    return ((error.field === 'curve' && (file.curve ?? file.poly)) || place).fail(error.message);
  }
}
