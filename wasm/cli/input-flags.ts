/** The flags that give an operation its inputs. */
import type { Command } from 'commander';
import { InputError } from '#base';
import { configure, curveOf, INPUT_NAMES, settingNames, type Configuration } from '#design';
import { keySettings, parseKeyFile, requireKeyCurve, type Key } from '#input';
import { displayName } from '#math';
import { readBytes, readTextFile } from '#tools';
import type { Invocation } from './command';

/** No path holds a zero byte. */
const PATH_SEPARATOR = '\0';

/** The flags that a key takes the place of. */
const SCALAR_FLAGS = ['k', 'k-dec', 'k-bin'];
const POINT_FLAGS = ['x', 'y', 'point', 'u'];

function joinWith(separator: string): (value: string, earlier?: string) => string {
  return (value, earlier) => (earlier === undefined ? value : earlier + separator + value);
}

export function addInputFlags(command: Command): void {
  command
    .option('--op <name>', 'the operation; "curvescope list" names them')
    .option('--a <hex>', 'the first operand')
    .option('--b <hex>', 'the second operand')
    .option('--k <hex>', 'the scalar; repeat it for parallel processors', joinWith(','))
    .option('--k-dec <digits>', 'the scalar in decimal', joinWith(','))
    .option('--k-bin <digits>', 'the scalar in binary', joinWith(','))
    .option('--x <hex>', "the point's x (default: the curve's base point)")
    .option('--y <hex>', "the point's y")
    .option('--point <hex>', 'the point in SEC 1 form, compressed or not, or as x‖y')
    .option(
      '--u <hex>',
      "for x25519: the peer's public key; it and --k are 32 bytes, the lowest first",
    )
    .option('--hash <hex>', "for verify: the message's hash; the point is the public key")
    .option('--r <hex>', "the signature's r")
    .option('--s <hex>', "the signature's s")
    .option(
      '--key <file>',
      'a PEM, DER, JWK or OpenSSH key: a private one gives k, a public one the point',
      joinWith(PATH_SEPARATOR),
    )
    .option('--entropy <hex>', 'the random bits of a protected core')
    .option('--program <file>', 'assembly for a programmable core')
    .option(
      '--pins <settings>',
      'for a module without an operation, its inputs: "0: a=5 go=1; 1: go=0"',
    )
    .option('--cycles <count>', 'and how long it runs');
}

function readKeys(path: string): readonly Key[] {
  const { keys, notes } = parseKeyFile(readBytes(path));
  for (const note of notes) console.error(`note: ${path}: ${note}`);
  return keys;
}

function readInputs(invocation: Invocation, keys: readonly Key[]): Record<string, string> {
  const inputs = invocation.given(INPUT_NAMES);
  if ('program' in inputs) inputs.program = readTextFile(inputs.program);
  for (const key of keys) {
    const [what, flags] = 'k' in key ? ['scalar', SCALAR_FLAGS] : ['point', POINT_FLAGS];
    if (flags.some((flag) => flag in inputs)) {
      throw new InputError(`--key gives the ${what}, and so does another flag. Give it once.`);
    }
    Object.assign(inputs, keySettings(key));
  }
  return inputs;
}

/** Where no flag names a curve, a key's own is taken. */
function readParameters(invocation: Invocation, keys: readonly Key[]): Record<string, string> {
  const given = invocation.givenParameters();
  if (keys.length === 0) return given;
  if (!invocation.core.parameters.some(({ kind }) => kind === 'curve')) {
    throw new InputError(`The core ${invocation.core.id} works on no curve, so it takes no --key.`);
  }
  const isChosen = 'curve' in given || 'poly' in given;
  const curve = isChosen ? curveOf(invocation.parameters()) : keys[0].curve;
  for (const key of keys) requireKeyCurve(key, curve);
  if (isChosen) return given;
  console.error(`The key is for the curve ${displayName(curve)} (${curve.name}).`);
  return { ...given, curve: curve.name };
}

export function readConfiguration(invocation: Invocation): Configuration {
  const paths = invocation.text('key')?.split(PATH_SEPARATOR) ?? [];
  const keys = paths.flatMap(readKeys);
  const inputs = readInputs(invocation, keys);
  const settings = { ...readParameters(invocation, keys), ...invocation.given(['op']), ...inputs };
  const configuration = configure(invocation.core, settings, invocation.sources);

  const { id, inputs: specs } = configuration.operation;
  const taken = specs.flatMap(settingNames);
  const stray = Object.keys(inputs).find((name) => !taken.includes(name));
  if (stray) {
    const flags = taken.map((name) => `--${name}`).join(', ');
    throw new InputError(
      `The operation ${id} has no input --${invocation.has(stray) ? stray : 'key'}. It takes ${flags}; --op chooses another operation.`,
    );
  }
  return configuration;
}
