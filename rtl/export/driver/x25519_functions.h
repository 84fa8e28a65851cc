/* Keys and secrets are the byte strings of RFC 7748. Any 32 bytes are a private key. Both of these
 * clear the core before they return, and give zeros unless all is well. */

device_status device_public_key(const device_bus *bus, const uint8_t private_key[DEVICE_BYTES],
                                uint8_t public_key[DEVICE_BYTES]);

/* Pass the secret through a key derivation function. A peer's key of a small order would make it
 * all zeros whatever the private key, and gives DEVICE_BAD_POINT. */
device_status device_x25519(const device_bus *bus, const uint8_t private_key[DEVICE_BYTES],
                            const uint8_t peer[DEVICE_BYTES], uint8_t secret[DEVICE_BYTES]);
