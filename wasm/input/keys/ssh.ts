/** OpenSSH's keys: RFC 5656 for public ones, and its PROTOCOL.key for private ones. */
import { decodePoint } from '../points';
import { foreignKey, onNamedCurve, refuse, toHex, toInteger, type Block } from './block';

const PRIVATE_MAGIC = 'openssh-key-v1\0';
const OTHER_TYPES = { rsa: 'RSA', dss: 'DSA', ed25519: 'Ed25519', ed448: 'Ed448' };

/** The wire format of RFC 4251, in which each value follows its length. */
class Wire {
  constructor(private rest: Uint8Array) {}

  take(count: number): Uint8Array {
    if (count > this.rest.length) refuse('the key is damaged or cut short');
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }

  integer(): number {
    return Number(toInteger(this.take(4)));
  }

  bytes(): Uint8Array {
    return this.take(this.integer());
  }

  text(): string {
    return new TextDecoder().decode(this.bytes());
  }
}

function readKey(wire: Wire, isPrivate: boolean): Block {
  const type = wire.text();
  if (type.includes('-cert-')) return { what: 'an SSH certificate' };
  if (!type.includes('ecdsa-sha2-')) {
    const known = Object.entries(OTHER_TYPES).find(([word]) => type.includes(word));
    return foreignKey(known?.[1] ?? 'another algorithm');
  }
  if (isPrivate && type.startsWith('sk-'))
    return { what: 'the handle of a key in a security token' };
  return onNamedCurve(wire.text(), (curve) => ({
    curve,
    point: decodePoint(toHex(wire.bytes()), curve),
    k: isPrivate ? toInteger(wire.bytes()) : undefined,
  }));
}

export function readSshPublicKey(bytes: Uint8Array): Block {
  return readKey(new Wire(bytes), false);
}

export function readSshPrivateKey(bytes: Uint8Array): Block {
  const file = new Wire(bytes);
  file.take(PRIVATE_MAGIC.length);
  const [cipher] = [file.text(), file.bytes(), file.bytes()];
  if (cipher !== 'none')
    refuse('the key is encrypted; "ssh-keygen -p -f COPY" removes the passphrase');
  if (file.integer() !== 1) refuse('the file holds several keys; keep one');
  const [, secrets] = [file.bytes(), new Wire(file.bytes())];
  if (secrets.integer() !== secrets.integer())
    refuse('the key is damaged: its check numbers differ');
  return readKey(secrets, true);
}
