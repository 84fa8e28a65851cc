/** Makes keys and points the inputs of k·P. */
import { InputError } from '#base';
import { curveOf } from '#design';
import { keySettings, parsePoint, requireKeyCurve, type Key } from '#input';
import { CURVE25519, CURVES, displayName } from '#math';
import { edit, keepPrivate, navigate, showToast } from '#state';
import { coreFor, designOnScreen } from './target';

/** @property file is missing for pasted text. */
export type ImportedKey = Key & { readonly file?: string };

/** A bare point names no curve, but a long one is on no more than one. */
export function readPoint(text: string): Key {
  const design = designOnScreen();
  if (design && curveOf(design.parameters) === CURVE25519)
    throw new InputError(
      'Any 32 bytes can be a private or a public key for X25519. Paste them into the field of k or of u.',
    );
  for (const curve of design ? [curveOf(design.parameters)] : CURVES) {
    try {
      return { curve, point: parsePoint(text, curve) };
    } catch (error) {
      if (design) throw error;
    }
  }
  throw new InputError('This number is no point on any of our curves, in SEC 1 form or as x‖y.');
}

function settingsOfKey(key: ImportedKey): Record<string, string> {
  const settings = keySettings(key);
  if (!('k' in key)) return settings;
  const source = key.file === undefined ? undefined : { file: key.file, curve: key.curve.name };
  return { k: keepPrivate(settings.k, source) };
}

function describe(key: Key): string {
  const [kind, role] = 'k' in key ? ['private', 'scalar'] : ['public', 'point'];
  return `The ${kind} ${displayName(key.curve)} key is now the ${role}.`;
}

/** A public key alone stays with a signature that is on screen. */
function operationFor(keys: readonly Key[]): string {
  if (keys[0].curve === CURVE25519) return 'x25519';
  return designOnScreen()?.operation.id === 'verify' && keys.every((key) => 'point' in key)
    ? 'verify'
    : 'kp';
}

/** Throws an `InputError`, and then changes nothing. Away from a design on a curve, opens one. */
export async function importKeys(
  keys: readonly ImportedKey[],
  notes: readonly string[],
): Promise<void> {
  const privateCount = keys.filter((key) => 'k' in key).length;
  if (privateCount > 1 || keys.length - privateCount > 1) {
    throw new InputError('Give one private key, one public key, or one of each.');
  }
  const design = designOnScreen();
  const curve = design ? curveOf(design.parameters) : keys[0].curve;
  for (const key of keys) requireKeyCurve(key, curve);
  const settings = Object.assign({ op: operationFor(keys) }, ...keys.map(settingsOfKey));
  if (design) edit(settings);
  else navigate((await coreFor(new Set([curve]))).id, { curve: curve.name, ...settings });
  showToast({
    tone: notes.length > 0 ? 'info' : 'good',
    text: [...keys.map(describe), ...notes].join(' '),
  });
}
