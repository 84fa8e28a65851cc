/** JSON Web Keys (RFC 7518, section 6.2, and RFC 8037), alone or in a set. */
import { quote } from '#base';
import { CURVE25519, displayName, findCurve, isOnCurve } from '#math';
import { isObject, objectsAt, textAt, type JsonObject } from '../json';
import {
  foreignKey,
  fromBase64,
  onNamedCurve,
  refuse,
  toInteger,
  x25519Key,
  type Block,
} from './block';

function bytesAt(jwk: JsonObject, name: string): Uint8Array {
  const bytes = fromBase64(textAt(jwk, name));
  return bytes?.length ? bytes : refuse(`the key is damaged: its "${name}" is not Base64url`);
}

export function readJwk(jwk: JsonObject): Block {
  const type = textAt(jwk, 'kty');
  if (type === 'oct') return { what: 'a symmetric key' };
  if (!/^(EC|OKP)/i.test(type)) return foreignKey(type === 'RSA' ? type : quote(type));
  if (/^OKP/i.test(type) && findCurve(textAt(jwk, 'crv')) === CURVE25519) {
    const secret = 'd' in jwk ? bytesAt(jwk, 'd') : undefined;
    return x25519Key(secret, secret && !('x' in jwk) ? undefined : bytesAt(jwk, 'x'));
  }
  return onNamedCurve(textAt(jwk, 'crv'), (curve) => {
    const number = (name: string): bigint => {
      const bytes = bytesAt(jwk, name);
      // Hex digits are Base64 too, and would read as a number half as long again.
      if (bytes.length > Math.ceil(curve.field.bits / 8) + 1) {
        refuse(
          `its "${name}" is too long for ${displayName(curve)}; a JWK holds Base64url, not hex`,
        );
      }
      return toInteger(bytes);
    };
    const k = 'd' in jwk ? number('d') : undefined;
    if (k !== undefined && !('x' in jwk || 'y' in jwk)) return { curve, k };
    const point = { x: number('x'), y: number('y') };
    if (!isOnCurve(curve, point)) refuse(`its point is not on the curve ${displayName(curve)}`);
    return { curve, k, point };
  });
}

export function readJwks(json: unknown): Block[] {
  const keys = isObject(json) && 'keys' in json ? objectsAt(json, 'keys') : [json].flat();
  return keys.map((key) =>
    isObject(key) && 'kty' in key ? readJwk(key) : { what: 'JSON without the "kty" of a JWK' },
  );
}
