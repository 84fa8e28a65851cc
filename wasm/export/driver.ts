/** The C driver and its example, from the templates in rtl/export/driver/. */
import { sourceText, type Safeguards } from '#design';
import { CURVE25519, displayName, mask, toHex } from '#math';
import { wordCount, type Pins, type Sources } from '#sim';
import { CFirmware, hexWord, macroOf, numberConstant } from './firmware';
import type { Guarding } from './guarding';
import { offCurvePoint } from './point-check';
import {
  addressText,
  COMMAND_ADDRESS,
  IDENTITY_ADDRESS,
  portNamed,
  type MappedPort,
} from './register-map';

export interface DriverContents {
  /** The start of every name. */
  readonly prefix: string;
  readonly title: string;
  readonly warning: string | undefined;
  readonly guarding: Guarding;
  readonly sources: Sources;
  readonly rtl: Pick<Pins, 'constant'>;
  /** Of one k·P with a full-length scalar. */
  readonly runCycles: number;
  meaningOf(port: string): string;
}

/** A poll takes three cycles or more, so a time-out allows for a run some twelve times the usual. */
const POLLS_PER_CYCLE = 4;
const SPARE_POLLS = 10_000;
const LINE = 96;

const commentSafe = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/\*\/|\/\*|\?\?/g, ' ')
    .trim();

function comment(...paragraphs: string[]): string {
  const lines = paragraphs.map((text) =>
    commentSafe(text).replace(new RegExp(`(?=.{${LINE + 1}})(.{1,${LINE}}) `, 'g'), '$1\n * '),
  );
  return `/* ${lines.join('\n *\n * ')} */`;
}

function define(name: string, value: string | number, meaning = ''): string {
  const line = `#define ${name} ${value}`;
  return meaning ? `${line} /* ${commentSafe(meaning)} */` : line;
}

function registersOf({ guarding, runCycles, meaningOf }: DriverContents): string {
  const { map, identity, safeguards, wipe, checkCycles } = guarding;
  const offset = (address: number): string => `0x${addressText(address)}u`;
  const linesOf = ({ name, width, vector, lowBit, address }: MappedPort): string[] =>
    vector === 'command'
      ? [define(macroOf(name), hexWord(mask(width) << BigInt(lowBit)), meaningOf(name))]
      : [
          define(macroOf(name), offset(address), meaningOf(name)),
          ...(width > 32 ? [define(`${macroOf(name)}_WORDS`, wordCount(width))] : []),
        ];
  const isStrobe = ({ vector }: MappedPort): boolean => vector === 'command';
  const { bits } = safeguards?.curve.field ?? {};
  return [
    comment('The bits of the command register.'),
    ...map.ports.filter(isStrobe).flatMap(linesOf),
    '',
    comment('Byte offsets. A wide value takes consecutive words, the lowest first.'),
    define('DEVICE_COMMAND', offset(COMMAND_ADDRESS)),
    ...map.ports.filter((port) => !isStrobe(port)).flatMap(linesOf),
    define('DEVICE_IDENTITY', offset(IDENTITY_ADDRESS)),
    define('DEVICE_IDENTITY_WORDS', identity.length),
    define('DEVICE_IDENTITY_VALUE', `{${identity.map(hexWord).join(', ')}}`),
    '',
    ...(bits ? [define('DEVICE_BITS', bits), define('DEVICE_BYTES', Math.ceil(bits / 8)), ''] : []),
    comment('How often a register is read before the driver gives up waiting.'),
    '#ifndef DEVICE_MAX_POLLS',
    define(
      'DEVICE_MAX_POLLS',
      `${POLLS_PER_CYCLE * Math.max(wipe.cycles, runCycles + checkCycles) + SPARE_POLLS}u`,
    ),
    '#endif',
  ].join('\n');
}

function constantsOf({ curve, secretPorts }: Safeguards, { map }: Guarding): string[] {
  const { field, base, order, cofactor } = curve;
  // A port of one byte takes a scalar in pieces.
  const { width } = portNamed(map, secretPorts[0]);
  const largestScalar = mask(secretPorts[0] === 'k_i' ? Math.min(width, field.bits) : field.bits);
  return [
    comment(
      order
        ? `The curve ${displayName(curve)}.`
        : 'The order of this curve is not known, so that of a peer’s point is not checked.',
    ),
    define('DEVICE_COFACTOR', String(cofactor ?? 1)),
    numberConstant('base_x', base.x),
    numberConstant('base_y', base.y),
    numberConstant('largest_key', order ? order - 1n : largestScalar),
    numberConstant('largest_scalar', largestScalar),
    numberConstant(
      'largest_element',
      field.kind === 'prime' ? field.modulus - 1n : mask(field.bits),
    ),
  ];
}

function offCurveConstant({ curve }: Safeguards): string {
  const { x, y } = offCurvePoint(curve);
  const bytes = (value: bigint): string =>
    `{${toHex(value, 8 * Math.ceil(curve.field.bits / 8)).replace(/../g, '0x$&,')}}`;
  return `const device_point off_curve = {\n      ${bytes(x)},\n      ${bytes(y)}};`;
}

function pointParts(contents: DriverContents, safeguards: Safeguards): Record<string, string> {
  const { guarding, rtl } = contents;
  const [firmware, verifier] = [new CFirmware(guarding.map), new CFirmware(guarding.map)];
  safeguards.multiply(firmware, rtl);
  safeguards.verify?.(verifier, rtl);
  const features = [
    firmware.needsRandom &&
      define('DEVICE_NEEDS_RANDOM', 1, 'the countermeasures take new bits for each k*P'),
    safeguards.verify && define('DEVICE_VERIFIES', 1),
  ];
  const hasPoints = safeguards.curve !== CURVE25519;
  return {
    registers: [registersOf(contents), ...features].filter(Boolean).join('\n\n'),
    constants: [
      ...(hasPoints ? constantsOf(safeguards, guarding) : []),
      ...firmware.constants,
    ].join('\n'),
    protocol: firmware.body.join('\n  '),
    verification: verifier.body.join('\n  '),
    ...(hasPoints && { 'off-curve-point': offCurveConstant(safeguards) }),
  };
}

/** The templates of the driver's functions, without their endings. */
function functionsOf({ curve, verify }: Safeguards): string[] {
  if (curve === CURVE25519) return ['x25519_functions'];
  return ['point_functions', ...(verify ? ['verify_functions'] : [])];
}

export function driverFiles(contents: DriverContents): Record<string, string> {
  const {
    prefix,
    title,
    warning,
    sources,
    guarding: { safeguards },
  } = contents;
  const template = (name: string): string => sourceText(sources, `export/driver/${name}`);
  const parts: Record<string, string> = {
    title: comment(
      ...(warning ? [`WARNING: ${warning}`] : []),
      `The driver of ${title}. DATASHEET.md describes the hardware.`,
    ),
    registers: registersOf(contents),
    ...(safeguards && pointParts(contents, safeguards)),
  };
  function filled(name: string): string {
    const ending = name.slice(name.lastIndexOf('.'));
    const functions = (given: Safeguards): string =>
      (ending === '.c' ? template('number_functions.c') : '') +
      functionsOf(given)
        .map((stem) => template(stem + ending))
        .join('\n');
    return template(name)
      .replace('/* @point-functions */\n', () => (safeguards ? functions(safeguards) : ''))
      .replace(/\/\* @([\w-]+) \*\//g, (_, part: string) => parts[part])
      .replace(/\b(V?)device(?=_|\.h|\b core)/g, `$1${prefix}`)
      .replace(/\bDEVICE_/g, `${prefix.toUpperCase()}_`);
  }
  return {
    [`driver/${prefix}.h`]: filled('device.h'),
    [`driver/${prefix}.c`]: filled('device.c'),
    ...(safeguards && {
      'example/exchange.cpp': filled(
        safeguards.curve === CURVE25519 ? 'x25519_exchange.cpp' : 'exchange.cpp',
      ),
      'example/files.h': filled('files.h'),
      'example/simulated_bus.h': filled('simulated_bus.h'),
    }),
  };
}
