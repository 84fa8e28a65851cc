export { familiarCurveName, standardCurveName } from './curve-names';
export {
  addPoints,
  isOnCurve,
  multiplyPoint,
  negate,
  type AffinePoint,
  type BinaryCurve,
  type Curve,
  type Point,
  type PrimeCurve,
} from './curve';
export {
  BINARY_CURVES,
  CURVE25519,
  CURVES,
  CUSTOM_CURVE,
  displayName,
  findCurve,
  opensslName,
  PRIME_CURVES,
} from './curves';
export { hashNumber, signatureWith, verifies, type Signature } from './ecdsa';
export { BinaryField, PrimeField, type Field } from './field';
export { smallestFactorDegree } from './irreducible';
export { NormalBasis, normalBasisOf } from './normal-basis';
export { bitLength, carrylessProduct, fromExponents, mask, toExponents, toHex } from './polynomial';
export { isProbablePrime } from './primality';
export { SeededRandom } from './random';
export { compressionBit, decompress } from './roots';
export { isKoblitz, maxTauDigits, tauNaf, type TauDigit } from './tau-naf';
export { reverseBytes, x25519, X25519_BYTES } from './x25519';
