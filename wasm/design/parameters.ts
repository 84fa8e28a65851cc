/** The parameter schema of a core, and its one validator. */
import { InputError, quote } from '#base';
import { CUSTOM_CURVE_NAMES, customCurve, customCurveSettings } from '#input';
import { CUSTOM_CURVE, displayName, familiarCurveName, findCurve, type Curve } from '#math';

export type ParameterValue = number | string;
export type Parameters = Readonly<Record<string, ParameterValue>>;
/** Parameters, `op` and inputs by their public names, as a link or a command line gives them. */
export type Settings = Readonly<Record<string, string | number>>;

/** The functions see the parameters that come earlier in the core's list. */
interface CommonSpec<P> {
  readonly name: string;
  readonly label: string;
  readonly help: string;
  /** False where the value makes no difference: the page hides the control, and sweeps skip it. */
  matters?(earlier: P): boolean;
  /** Why this value cannot be combined with the earlier ones, if it cannot. Sees its own too. */
  refuse?(parameters: P): string | undefined;
}

export interface IntegerSpec<P> extends CommonSpec<P> {
  readonly kind: 'integer';
  /** For the title of an axis, where the label does not say what is counted. */
  readonly unit?: string;
  range(earlier: P): readonly [min: number, max: number];
  fallback(earlier: P): number;
  /** The values worth charting, where the range is too long to show them all. */
  landmarks?(earlier: P): readonly number[];
  /** Nothing is known of the values between its landmarks, so no slider visits them. */
  readonly isSparse?: boolean;
}

export interface ChoiceSpec<P> extends CommonSpec<P> {
  readonly kind: 'choice';
  readonly choices: readonly { readonly value: ParameterValue; readonly label: string }[];
  fallback(earlier: P): ParameterValue;
}

export interface CurveSpec<P> extends CommonSpec<P> {
  readonly kind: 'curve';
  readonly curves: readonly Curve[];
  /** Whether the core can be built for any trinomial or pentanomial field. */
  readonly allowsCustom: boolean;
  /** The custom curve to take where the settings name none. */
  readonly custom?: Settings;
  /** The curve to take where the settings name none, for an `op` that the usual one lacks. */
  readonly byOperation?: Readonly<Record<string, string>>;
  /** A sentence on why a known curve is not among `curves`. */
  whyNot?(curve: Curve): string | undefined;
  fallback(earlier: P): string;
}

export type ParameterSpec<P = Parameters> = IntegerSpec<P> | ChoiceSpec<P> | CurveSpec<P>;

export function curveParameter<P>(
  curves: readonly Curve[],
  fallback: string,
  options: Pick<CurveSpec<P>, 'allowsCustom' | 'whyNot'>,
): CurveSpec<P> {
  return {
    kind: 'curve',
    name: 'curve',
    label: 'Field',
    help: 'The curve, and with it the field that the hardware is built for.',
    curves,
    fallback: () => fallback,
    ...options,
  };
}

/** The curve that resolved parameters name. */
export function curveOf<C extends Curve = Curve>(parameters: Parameters): C {
  if (parameters.curve === CUSTOM_CURVE) return customCurve(parameters) as Curve as C;
  const curve = findCurve(String(parameters.curve));
  if (!curve) throw new Error(`The parameters name no curve: ${parameters.curve}`);
  return curve as C;
}

function readInteger(spec: IntegerSpec<Parameters>, text: string, earlier: Parameters): number {
  const [min, max] = spec.range(earlier);
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  const allowed = min === max ? `${min} here` : `a whole number from ${min} to ${max}`;
  throw new InputError(`${spec.name} must be ${allowed}, not ${quote(text)}.`, spec.name);
}

function readChoice(spec: ChoiceSpec<Parameters>, text: string): ParameterValue {
  const choice = spec.choices.find(
    ({ value }) => String(value).toLowerCase() === text.toLowerCase(),
  );
  if (choice) return choice.value;
  const allowed = spec.choices.map(({ value }) => value).join(', ');
  throw new InputError(`${spec.name} must be one of ${allowed}, not ${quote(text)}.`, spec.name);
}

function readCurve(spec: CurveSpec<Parameters>, text: string): string {
  const curve = findCurve(text);
  if (curve && spec.curves.includes(curve)) return curve.name;
  const name = familiarCurveName(text);
  const problem = name
    ? `This core has no hardware for the curve ${name}. ${(curve && spec.whyNot?.(curve)) ?? ''}`
    : `Unknown curve ${quote(text)}.`;
  throw new InputError(
    `${problem.trim()} ${spec.curves.length > 0 ? `Choose from ${spec.curves.map(displayName).join(', ')}.` : 'It is built for a custom field.'}`,
    'curve',
  );
}

function readValue(
  spec: ParameterSpec,
  given: ParameterValue,
  earlier: Parameters,
): ParameterValue {
  const text = String(given).trim();
  if (spec.kind === 'integer') return readInteger(spec, text, earlier);
  return spec.kind === 'choice' ? readChoice(spec, text) : readCurve(spec, text);
}

/** A named curve wins over the settings of a custom one, which a change of field leaves behind. */
function asksForCustomCurve({ curve, poly }: Parameters): boolean {
  return curve === undefined ? poly !== undefined : String(curve).toLowerCase() === CUSTOM_CURVE;
}

function readCustomCurve(spec: CurveSpec<Parameters>, given: Parameters): Parameters {
  if (spec.allowsCustom) return customCurveSettings(customCurve(given));
  const known = spec.curves.map(displayName).join(', ');
  throw new InputError(
    `This core cannot be built for a custom field. Choose from ${known}.`,
    'curve',
  );
}

/** Fills in defaults and checks every value. Names that are not parameters are ignored. */
export function resolveParameters(specs: readonly ParameterSpec[], given: Parameters): Parameters {
  const resolved: Record<string, ParameterValue> = {};
  for (const spec of specs) {
    const settings = spec.kind === 'curve' ? { ...spec.custom, ...given } : given;
    if (spec.kind === 'curve' && asksForCustomCurve(settings)) {
      Object.assign(resolved, readCustomCurve(spec, settings));
    } else {
      const implied = spec.kind === 'curve' && spec.byOperation?.[String(given.op).toLowerCase()];
      const value = given[spec.name] ?? (implied || spec.fallback(resolved));
      resolved[spec.name] = readValue(spec, value, resolved);
    }
    const reason = spec.refuse?.(resolved);
    if (reason) throw new InputError(reason, spec.name);
  }
  return resolved;
}

/** The names of all settings that `resolveParameters` reads. */
export function parameterNames(specs: readonly ParameterSpec[]): string[] {
  return specs.flatMap(({ name, kind }) =>
    kind === 'curve' ? [name, ...CUSTOM_CURVE_NAMES] : [name],
  );
}

/** Null for a combination that the core refuses. */
export function tryParameters(
  specs: readonly ParameterSpec[],
  given: Parameters,
): Parameters | null {
  try {
    return resolveParameters(specs, given);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/**
 * The parameters that differ from their defaults. Change one of these and resolve again, and a
 * value such as "the least width that fits" follows the change.
 */
export function chosenParameters(
  specs: readonly ParameterSpec[],
  resolved: Parameters,
): Parameters {
  const chosen = { ...resolved };
  for (const spec of specs) {
    if (spec.kind !== 'curve' && spec.fallback(resolved) === resolved[spec.name]) {
      delete chosen[spec.name];
    }
  }
  return chosen;
}

/** The values of one parameter that a chart or a sample should visit. */
export function valuesOf(spec: ParameterSpec, earlier: Parameters): ParameterValue[] {
  if (spec.kind === 'curve') return spec.curves.map(({ name }) => name);
  if (spec.kind === 'choice') return spec.choices.map(({ value }) => value);
  const [min, max] = spec.range(earlier);
  const all = spec.landmarks?.(earlier) ?? Array.from({ length: max - min + 1 }, (_, i) => min + i);
  return all.filter((value) => value >= min && value <= max);
}
