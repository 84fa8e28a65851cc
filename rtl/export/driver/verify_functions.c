static device_status run_verification(const device_bus *bus, const number x, const number y,
                                      const number hash, const number r, const number s) {
  /* @verification */
  return verdict[0] == 1u ? DEVICE_OK : DEVICE_BAD_SIGNATURE;
}

device_status device_verify(const device_bus *bus, const device_point *key, const uint8_t *hash,
                            uint32_t hash_bytes, const uint8_t r[DEVICE_BYTES],
                            const uint8_t s[DEVICE_BYTES]) {
  uint8_t leftmost[DEVICE_BYTES];
  uint32_t padding = hash_bytes < DEVICE_BYTES ? DEVICE_BYTES - hash_bytes : 0;
  for (uint32_t i = 0; i < DEVICE_BYTES; i++) leftmost[i] = i < padding ? 0 : hash[i - padding];
  number x, y, e, r_number, s_number;
  from_bytes(x, key->x);
  from_bytes(y, key->y);
  from_bytes(e, leftmost);
  from_bytes(r_number, r);
  from_bytes(s_number, s);
  TRY(device_identify(bus));
  TRY(wait_for(bus, DEVICE_AVAILABLE_O));
  return run_verification(bus, x, y, e, r_number, s_number);
}
