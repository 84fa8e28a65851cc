/** The names and object identifiers that standards and tools give to curves. */

/** Each curve's SEC or usual name first. Some of these curves no core has. */
const NAMES = `
  toy5
  toy11
  sect113r1 1.3.132.0.4 wap-wsg-idm-ecid-wtls4 2.23.43.1.4.4
  sect113r2 1.3.132.0.5
  sect131r1 1.3.132.0.22
  sect131r2 1.3.132.0.23
  sect163k1 K-163 1.3.132.0.1 wap-wsg-idm-ecid-wtls3 2.23.43.1.4.3
  sect163r1 1.3.132.0.2
  sect163r2 B-163 1.3.132.0.15
  sect193r1 1.3.132.0.24
  sect193r2 1.3.132.0.25
  sect233k1 K-233 1.3.132.0.26 wap-wsg-idm-ecid-wtls10 2.23.43.1.4.10
  sect233r1 B-233 1.3.132.0.27 wap-wsg-idm-ecid-wtls11 2.23.43.1.4.11
  sect239k1 1.3.132.0.3
  sect283k1 K-283 1.3.132.0.16
  sect283r1 B-283 1.3.132.0.17
  sect409k1 K-409 1.3.132.0.36
  sect409r1 B-409 1.3.132.0.37
  sect571k1 K-571 1.3.132.0.38 nistt571
  sect571r1 B-571 1.3.132.0.39
  secp192r1 P-192 1.2.840.10045.3.1.1 prime192v1 NIST192p
  secp224r1 P-224 1.3.132.0.33 NIST224p wap-wsg-idm-ecid-wtls12 2.23.43.1.4.12
  secp256r1 P-256 1.2.840.10045.3.1.7 prime256v1 NIST256p
  secp384r1 P-384 1.3.132.0.34 NIST384p
  secp521r1 P-521 1.3.132.0.35 NIST521p
  secp112r1 1.3.132.0.6
  secp112r2 1.3.132.0.7
  secp128r1 1.3.132.0.28
  secp128r2 1.3.132.0.29
  secp160k1 1.3.132.0.9
  secp160r1 1.3.132.0.8
  secp160r2 1.3.132.0.30
  secp192k1 1.3.132.0.31
  secp224k1 1.3.132.0.32
  secp256k1 1.3.132.0.10 P-256K K-256
  brainpoolP160r1 1.3.36.3.3.2.8.1.1.1
  brainpoolP192r1 1.3.36.3.3.2.8.1.1.3
  brainpoolP224r1 1.3.36.3.3.2.8.1.1.5
  brainpoolP256r1 1.3.36.3.3.2.8.1.1.7
  brainpoolP320r1 1.3.36.3.3.2.8.1.1.9
  brainpoolP384r1 1.3.36.3.3.2.8.1.1.11
  brainpoolP512r1 1.3.36.3.3.2.8.1.1.13
  SM2 1.2.156.10197.1.301 sm2p256v1
  FRP256v1 1.2.250.1.223.101.256.1
  curve25519 1.3.101.110 X25519
  X448 1.3.101.111 Curve448
  Ed25519 1.3.101.112 edwards25519
  Ed448 1.3.101.113 edwards448`;

/** What libraries put in front, as in NID_X9_62_prime256v1 and ecdsa-sha2-nistp256. */
const PREFIXES = /^(?:urn|asn1|oid\.?|nid|x9\.?62|ecdsa|ecdh|sha2|mbedtlsecpdp|nist|curve)+/;
const MAX_NAME_CHARACTERS = 100;

function normalise(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}.]/gu, '')
    .replace(PREFIXES, '')
    .replace(/^ansi(?:x9)?/, 'sec');
}

const NAMES_BY_SPELLING = new Map(
  NAMES.trim()
    .split('\n')
    .map((row) => row.trim().split(' '))
    .flatMap((names) => names.map((name) => [normalise(name), names] as const)),
);

/** Java prints several names at once: "secp256r1 [NIST P-256, X9.62 prime256v1] (1.2.840…)". */
function namesOf(text: string): readonly string[] | undefined {
  if (text.length > MAX_NAME_CHARACTERS) return undefined;
  const parts = text.split(/[[\](),/]/).filter((part) => part.trim() !== '');
  const [first, ...others] = parts.map((part) => NAMES_BY_SPELLING.get(normalise(part)));
  return others.every((names) => names === first) ? first : undefined;
}

/** The SEC name of a curve, or else its usual one, whether or not a core has it. */
export function standardCurveName(text: string): string | undefined {
  return namesOf(text)?.[0];
}

/** The name that most readers know: NIST's, where there is one. */
export function familiarCurveName(text: string): string | undefined {
  const names = namesOf(text);
  return /^[BKP]-/.test(names?.[1] ?? '') ? names?.[1] : names?.[0];
}
