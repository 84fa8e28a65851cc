/* Replaces x by X25519(k, x). */
static device_status run(const device_bus *bus, const number k, number x) {
  /* @protocol */
  return DEVICE_OK;
}

static device_status run_and_clear(const device_bus *bus, const number k, number x) {
  TRY(device_identify(bus));
  TRY(wait_for(bus, DEVICE_AVAILABLE_O));
  device_status status = run(bus, k, x);
  TRY(device_clear(bus));
  return status;
}

static void from_string(number value, const uint8_t bytes[DEVICE_BYTES]) {
  erase(value);
  for (uint32_t i = 0; i < DEVICE_BYTES; i++) value[i / 4] |= (uint32_t)bytes[i] << (8 * (i % 4));
}

device_status device_x25519(const device_bus *bus, const uint8_t private_key[DEVICE_BYTES],
                            const uint8_t peer[DEVICE_BYTES], uint8_t secret[DEVICE_BYTES]) {
  number k, x;
  from_string(k, private_key);
  from_string(x, peer);
  device_status status = run_and_clear(bus, k, x);
  if (status != DEVICE_OK) erase(x);
  uint32_t any_bits = 0;
  for (uint32_t i = 0; i < WORDS; i++) any_bits |= x[i];
  for (uint32_t i = 0; i < DEVICE_BYTES; i++) secret[i] = (uint8_t)(x[i / 4] >> (8 * (i % 4)));
  erase(k);
  erase(x);
  return status == DEVICE_OK && any_bits == 0 ? DEVICE_BAD_POINT : status;
}

device_status device_public_key(const device_bus *bus, const uint8_t private_key[DEVICE_BYTES],
                                uint8_t public_key[DEVICE_BYTES]) {
  static const uint8_t base[DEVICE_BYTES] = {9};
  return device_x25519(bus, private_key, base, public_key);
}
