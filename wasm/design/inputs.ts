/** Reads and checks the inputs of an operation, and writes them back for a link. */
import { InputError, perObject } from '#base';
import {
  ARRAY_REFUSAL,
  looksLikeArray,
  parseBinary,
  parseByteString,
  parseDecimal,
  parseHash,
  writeByteString,
  parseNumber,
  parsePoint,
  writeNumber,
} from '#input';
import {
  bitLength,
  displayName,
  hashNumber,
  isOnCurve,
  signatureWith,
  toHex,
  X25519_BYTES,
  type Signature,
  multiplyPoint,
  type AffinePoint,
  type Curve,
} from '#math';
import type { Inputs, InputSpec, PinSetting } from './operation';
import type { Settings } from './parameters';
import { readCycles, readPins, writePins } from './pin-settings';

type Spec<Kind> = Extract<InputSpec, { kind: Kind }>;

/** Defaults are the leading bits of these repeated words: the fractions of √2, √3, φ and e. */
const DEFAULT_PATTERNS = {
  a: 'b504f333f9de6484',
  b: 'ddb3d742c265539d',
  k: '9e3779b97f4a7c15',
  entropy: 'adf85458a2bb4a9a',
};
const SCALAR_READERS = { k: parseNumber, 'k-dec': parseDecimal, 'k-bin': parseBinary };
const MAX_PROGRAM_CHARACTERS = 20_000;

/** The settings that an input takes. */
export function settingNames(spec: InputSpec): string[] {
  if ('name' in spec) return [spec.name];
  if (spec.kind === 'signature') return ['hash', 'r', 's'];
  if (spec.kind === 'scalar') return Object.keys(SCALAR_READERS);
  if (spec.kind === 'pins') return ['pins', 'cycles'];
  return spec.kind === 'point' ? ['x', 'y', 'point'] : [spec.kind];
}

/** One word for the whole input. */
export function inputName(spec: InputSpec): string {
  if ('name' in spec) return spec.name;
  return spec.kind === 'scalar' ? 'k' : spec.kind;
}

export const INPUT_NAMES = [
  'a',
  'b',
  ...Object.keys(SCALAR_READERS),
  'x',
  'y',
  'point',
  'hash',
  'r',
  's',
  'u',
  'entropy',
  'program',
  'pins',
  'cycles',
];

function leadingBits(name: keyof typeof DEFAULT_PATTERNS, bits: number): bigint {
  const words = Math.ceil(bits / 64);
  return BigInt(`0x${DEFAULT_PATTERNS[name].repeat(words)}`) >> BigInt(64 * words - bits);
}

function requireWidth(value: bigint, bits: number, name: string, holder: string): bigint {
  if (bitLength(value) <= bits) return value;
  throw new InputError(
    `${name} has ${bitLength(value)} bits, which is wider than ${holder}.`,
    name,
  );
}

function readOperand({ name, bits, field, refuseZero }: Spec<'operand'>, given: Settings): bigint {
  if (given[name] === undefined) {
    const usual = leadingBits(name, bits);
    return field?.contains(usual) === false ? usual >> 1n : usual;
  }
  const holder = `the ${bits}-bit ${field ? 'field' : 'multiplier'}`;
  const value = requireWidth(parseNumber(String(given[name]), name), bits, name, holder);
  if (field && !field.contains(value)) {
    throw new InputError(`${name} must be below the field's prime.`, name);
  }
  if (value === 0n && refuseZero) throw new InputError(`${name} is 0, and ${refuseZero}.`, name);
  return value;
}

/** As long as the order of the base point, or one bit shorter where that keeps it below the order. */
function defaultScalar({ order, field }: Curve): bigint {
  const scalar = leadingBits('k', order ? bitLength(order) : field.bits);
  return order && scalar >= order ? scalar >> 1n : scalar;
}

/** Several scalars are separated by commas. */
function readScalars({ curve, maxCount }: Spec<'scalar'>, given: Settings): bigint[] {
  const forms = Object.entries(SCALAR_READERS).filter(([name]) => given[name] !== undefined);
  if (forms.length === 0) return [defaultScalar(curve)];
  if (forms.length > 1) {
    throw new InputError(`Give ${forms.map(([name]) => name).join(' or ')}, not both.`, 'k');
  }
  const [[name, read]] = forms;
  const list = String(given[name]);
  const texts = list.split(',');
  // A few numbers with commas between them are several scalars, unless braces make them an array.
  if ((texts.length > Math.max(maxCount, 4) || /[{[]/.test(list)) && looksLikeArray(list)) {
    throw new InputError(`${name} ${ARRAY_REFUSAL}.`, 'k');
  }
  if (texts.length > maxCount) {
    const most = maxCount === 1 ? 'one scalar' : `at most ${maxCount} scalars`;
    throw new InputError(`This design takes ${most}, and ${name} lists ${texts.length}.`, 'k');
  }
  const { bits } = curve.field;
  return texts.map((text) => requireWidth(read(text, name), bits, 'k', `the ${bits}-bit field`));
}

function readPoint({ curve }: Spec<'point'>, given: Settings): AffinePoint {
  if (given.x === undefined && given.y === undefined) {
    return given.point === undefined ? curve.base : parsePoint(String(given.point), curve);
  }
  if (given.point !== undefined) throw new InputError('Give point, or x and y, not both.', 'point');
  const { bits } = curve.field;
  const [x, y] = ['x', 'y'].map((name) => {
    if (given[name] === undefined) throw new InputError(`A point needs ${name} as well.`, name);
    return requireWidth(
      parseNumber(String(given[name]), name),
      bits,
      name,
      `the ${bits}-bit field`,
    );
  });
  if (!isOnCurve(curve, { x, y })) {
    throw new InputError(`The point (x, y) is not on the curve ${displayName(curve)}.`, 'y');
  }
  return { x, y };
}

/** Valid for the default point. */
const defaultSignature = perObject((curve: Curve): Signature => {
  const [u1, u2] = (['a', 'b'] as const).map((name) => leadingBits(name, curve.field.bits));
  return signatureWith(curve, curve.base, u1, u2);
});

/** An r or an s that is 0 or too large for the curve is for the hardware to reject. */
function readSignature({ curve }: Spec<'signature'>, given: Settings): Signature {
  const { bits } = curve.field;
  const [r, s] = (['r', 's'] as const).map((name) =>
    given[name] === undefined
      ? defaultSignature(curve)[name]
      : requireWidth(parseNumber(String(given[name]), name), bits, name, `the ${bits}-bit field`),
  );
  if (given.hash === undefined) return { hash: defaultSignature(curve).hash, r, s };
  return { hash: hashNumber(curve, parseHash(String(given.hash))), r, s };
}

function readBytes({ name, curve }: Spec<'bytes'>, given: Settings): bigint {
  if (given[name] !== undefined) return parseByteString(String(given[name]), name);
  return name === 'k' ? leadingBits('k', 8 * X25519_BYTES) : curve.base.x;
}

/** The input of that name, as `Inputs` holds it. */
export function bytesInput({ name }: Spec<'bytes'>, value: bigint): Partial<Inputs> {
  return name === 'k' ? { k: [value] } : { u: value };
}

function readEntropy({ bits }: Spec<'entropy'>, { entropy }: Settings): bigint {
  if (entropy === undefined) return leadingBits('entropy', bits);
  const value = parseNumber(String(entropy), 'entropy');
  return requireWidth(value, bits, 'entropy', `the ${bits} random bits that the core takes`);
}

/** The setting is the text of a program, or the id of an example. */
function readProgram(spec: Spec<'program'>, given: Settings): string {
  const text = String(given.program ?? spec.examples[0].id);
  if (text.length > MAX_PROGRAM_CHARACTERS) {
    throw new InputError(
      `The program is longer than ${MAX_PROGRAM_CHARACTERS} characters.`,
      'program',
    );
  }
  const program = spec.examples.find(({ id }) => id === text)?.text ?? text;
  spec.check(program);
  return program;
}

export function resolveInputs(specs: readonly InputSpec[], given: Settings): Inputs {
  const inputs = {
    a: 0n,
    b: 0n,
    k: [] as bigint[],
    point: { x: 0n, y: 0n },
    signature: { hash: 0n, r: 0n, s: 0n },
    u: 0n,
    entropy: 0n,
    program: '',
    pins: [] as PinSetting[],
    cycles: 0,
  };
  for (const spec of specs) {
    if (spec.kind === 'operand') inputs[spec.name] = readOperand(spec, given);
    else if (spec.kind === 'scalar') inputs.k = readScalars(spec, given);
    else if (spec.kind === 'point') inputs.point = readPoint(spec, given);
    else if (spec.kind === 'signature') inputs.signature = readSignature(spec, given);
    else if (spec.kind === 'bytes') Object.assign(inputs, bytesInput(spec, readBytes(spec, given)));
    else if (spec.kind === 'entropy') inputs.entropy = readEntropy(spec, given);
    else if (spec.kind === 'program') inputs.program = readProgram(spec, given);
    else {
      inputs.pins = readPins(String(given.pins ?? ''), spec.ports);
      inputs.cycles = readCycles(given.cycles, inputs.pins);
    }
  }
  return inputs;
}

export function inputWarnings(specs: readonly InputSpec[], { point }: Inputs): string[] {
  const curve = specs.find((spec) => spec.kind === 'point')?.curve;
  if (!curve?.order || curve.cofactor === 1n) return [];
  if (point.x === curve.base.x || multiplyPoint(curve, curve.order, point) === null) return [];
  return [
    'The point is on the curve but outside the subgroup of the base point, so it is no valid public key.',
  ];
}

export function inputSettings(specs: readonly InputSpec[], inputs: Inputs): Record<string, string> {
  const settings: Record<string, string> = {};
  for (const spec of specs) {
    if (spec.kind === 'operand') settings[spec.name] = writeNumber(inputs[spec.name]);
    else if (spec.kind === 'scalar') settings.k = inputs.k.map(writeNumber).join(',');
    else if (spec.kind === 'entropy') settings.entropy = writeNumber(inputs.entropy);
    else if (spec.kind === 'point') {
      settings.x = writeNumber(inputs.point.x);
      settings.y = writeNumber(inputs.point.y);
    } else if (spec.kind === 'signature') {
      settings.hash = toHex(inputs.signature.hash, bitLength(spec.curve.order!));
      settings.r = writeNumber(inputs.signature.r);
      settings.s = writeNumber(inputs.signature.s);
    } else if (spec.kind === 'bytes') {
      settings[spec.name] = writeByteString(spec.name === 'k' ? inputs.k[0] : inputs.u);
    } else if (spec.kind === 'pins') {
      settings.pins = writePins(inputs.pins);
      settings.cycles = String(inputs.cycles);
    } else {
      const example = spec.examples.find(({ text }) => text === inputs.program);
      settings.program = example?.id ?? inputs.program;
    }
  }
  return settings;
}
