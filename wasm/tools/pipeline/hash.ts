import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export function hashOf(content: unknown): string {
  const text = JSON.stringify(content, (_, value) =>
    typeof value === 'bigint' ? `${value}n` : value,
  );
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 24);
}
