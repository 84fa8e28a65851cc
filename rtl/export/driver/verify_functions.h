/* DEVICE_OK only if (r, s) is the key's ECDSA signature for the hash. A hash of any length will do:
 * its leftmost bytes count. All of this is public, so the core is not cleared. */
device_status device_verify(const device_bus *bus, const device_point *key, const uint8_t *hash,
                            uint32_t hash_bytes, const uint8_t r[DEVICE_BYTES],
                            const uint8_t s[DEVICE_BYTES]);
