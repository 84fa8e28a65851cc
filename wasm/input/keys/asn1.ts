/** The little of ASN.1 that keys need. */
import { Constructed, fromBER, Integer, ObjectIdentifier, OctetString, type AsnType } from 'asn1js';
import { refuse } from './block';

export function expect<T extends AsnType>(node: AsnType | undefined, type: new () => T): T {
  return node instanceof type
    ? node
    : refuse('the key is damaged: its structure is not that of a key');
}

export const childrenOf = (node?: AsnType): AsnType[] => expect(node, Constructed).valueBlock.value;
export const octetsOf = (node?: AsnType): Uint8Array =>
  expect(node, OctetString).valueBlock.valueHexView;
export const oidOf = (node?: AsnType): string => expect(node, ObjectIdentifier).getValue();
export const integerOf = (node?: AsnType): bigint => expect(node, Integer).toBigInt();

function decodeFirst(bytes: Uint8Array): { offset: number; result: AsnType } {
  try {
    const decoded = fromBER(bytes as BufferSource);
    if (decoded.offset > 0) return decoded;
  } catch {
    // Refused below, like any other damage.
  }
  return refuse('the key is damaged or cut short');
}

/** Every value in a row: OpenSSL writes a curve's parameters in front of its key. */
export function decodeAll(bytes: Uint8Array): AsnType[] {
  const nodes: AsnType[] = [];
  let rest = bytes;
  do {
    const { offset, result } = decodeFirst(rest);
    nodes.push(result);
    rest = rest.subarray(offset);
  } while (!rest.every((byte) => byte === 0x0a || byte === 0x0d));
  return nodes;
}
