/* Numbers are big-endian, as in SEC 1. */
typedef struct {
  uint8_t x[DEVICE_BYTES], y[DEVICE_BYTES];
} device_point;

/* Each of these three clears the core before it returns, and gives zeros unless all is well. */

/* k P, for any k that fits DEVICE_BITS bits and any point on the curve. */
device_status device_multiply(const device_bus *bus, const uint8_t k[DEVICE_BYTES],
                              const device_point *point, device_point *result);

/* k G. A private key lies between 1 and n - 1, where n is the order of G. */
device_status device_public_key(const device_bus *bus, const uint8_t private_key[DEVICE_BYTES],
                                device_point *public_key);

/* The x-coordinate of k Q: pass it through a key derivation function. On a curve with a cofactor,
 * a further multiplication first shows that Q has the order n, since a point of a small order
 * would tell the peer the lowest bits of k. */
device_status device_ecdh(const device_bus *bus, const uint8_t private_key[DEVICE_BYTES],
                          const device_point *peer, uint8_t secret[DEVICE_BYTES]);
