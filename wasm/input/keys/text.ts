/** Finds the keys in a text: PEM blocks, OpenSSH lines, JWK, or DER written as Base64 or hex. */
import type { AsnType } from 'asn1js';
import { looksLikeJson, parseJson } from '../json';
import { decodeAll } from './asn1';
import { fromBase64, fromHex, refuse, requireBase64, type Block } from './block';
import { looksLikeDer, readDer, refuseEncrypted } from './der';
import { readJwks } from './jwk';
import { readSshPrivateKey, readSshPublicKey } from './ssh';

/** Word processors turn hyphens into dashes, and RFC 4716 has four of them and a space. */
const BEGIN = /[-–—] ?BEGIN[ \u00a0]/;
const BOUNDARY = /[-–—]{1,6} ?(BEGIN|END)[ \u00a0]([A-Z\d][A-Z\d \u00a0#]{0,40}?) ?[-–—]{1,6}/;
/** After any options of authorized_keys or hosts of known_hosts, and before a comment. */
const SSH_LINE = /(?:ssh|ecdsa)-[\w@.-]{1,60}[ \t]+(AAAA[A-Za-z\d+/]+=*)/;
const DER_LABEL = /KEY|CERTIFICATE|^EC PARAMETERS$/;

/** As JSON, .env files and source code hold a PEM text. */
const unescaped = (text: string): string =>
  text.replace(/\\{1,2}[nr]/g, '\n').replaceAll('\\/', '/');

function bareDer(text: string): Uint8Array | undefined {
  const digits = text.replace(/^\s*0x|[\s:]/g, '');
  const bytes = /^[\da-f]+$/i.test(digits) ? fromHex(digits) : fromBase64(text);
  // A point in hex may start as DER does, but is unlikely to state its own length as well.
  if (!bytes || bytes[0] !== 0x30 || !looksLikeDer(bytes)) return undefined;
  const head = bytes[1] > 0x80 ? bytes[1] - 0x7e : 2;
  return bytes[head - 1] === (bytes.length - head) % 256 ? bytes : undefined;
}

export function looksLikeKeyText(text: string): boolean {
  if (looksLikeJson(text) && /["']kty["']/.test(text)) return true;
  return BEGIN.test(text) || SSH_LINE.test(text) || /^PuTTY-User/.test(text) || !!bareDer(text);
}

function readLines(text: string): Block[] {
  return text.split('\n').flatMap((line) => {
    const base64 = SSH_LINE.exec(line)?.[1];
    if (base64) return readSshPublicKey(requireBase64(base64));
    return /^\s*#/.test(line) || !/\w/.test(line) ? [] : { what: 'text outside any key' };
  });
}

function readArmoured(text: string): Block[] {
  // Outside, BEGIN, label, body, END, label, outside, and so on.
  const parts = text.split(BOUNDARY);
  const blocks = readLines(parts[0]);
  const nodes: AsnType[] = [];
  for (let at = 1; at < parts.length; at += 6) {
    const [begin, label, body, end, , after] = parts.slice(at, at + 6);
    if (begin !== 'BEGIN') refuse('a block is cut short: it has no -----BEGIN line');
    if (end !== 'END') refuse('a block is cut short: it has no -----END line');
    if (/Proc-Type: *4, *ENCRYPTED/.test(body)) refuseEncrypted();
    const bytes = (): Uint8Array => requireBase64(body.replace(/^.*:(?:.*\\\n)*.*$/gm, ''));
    if (label.startsWith('OPENSSH')) blocks.push(readSshPrivateKey(bytes()));
    else if (label === 'SSH2 PUBLIC KEY') blocks.push(readSshPublicKey(bytes()));
    else if (DER_LABEL.test(label) && !/^(PGP|SSH2)/.test(label)) nodes.push(...decodeAll(bytes()));
    else blocks.push({ what: `a ${label} block` });
    blocks.push(...readLines(after));
  }
  return [...readDer(nodes), ...blocks];
}

export function readKeyText(text: string): Block[] {
  if (BEGIN.test(text) || SSH_LINE.test(text)) return readArmoured(unescaped(text));
  if (looksLikeJson(text)) return readJwks(parseJson(text));
  if (text.startsWith('PuTTY-User')) {
    return [{ what: "a key in PuTTY's format", advice: 'PuTTYgen exports it for OpenSSH' }];
  }
  const bytes = bareDer(text);
  return bytes ? readDer(decodeAll(bytes)) : [];
}
