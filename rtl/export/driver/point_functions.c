/* Replaces (x, y) by k times that point. */
static device_status run(const device_bus *bus, const number k, number x, number y) {
  /* @protocol */
  return DEVICE_OK;
}

static void from_bytes(number value, const uint8_t bytes[DEVICE_BYTES]) {
  for (uint32_t i = 0; i < WORDS; i++) value[i] = 0;
  for (uint32_t i = 0; i < DEVICE_BYTES; i++) {
    value[i / 4] |= (uint32_t)bytes[DEVICE_BYTES - 1 - i] << (8 * (i % 4));
  }
}

static void to_bytes(uint8_t bytes[DEVICE_BYTES], const number value) {
  for (uint32_t i = 0; i < DEVICE_BYTES; i++) {
    bytes[DEVICE_BYTES - 1 - i] = (uint8_t)(value[i / 4] >> (8 * (i % 4)));
  }
}

/* In the same time for all values. */
static uint32_t is_at_most(const number value, const number limit) {
  uint32_t borrow = 0;
  for (uint32_t i = 0; i < WORDS; i++) {
    borrow = (uint32_t)(((uint64_t)limit[i] - value[i] - borrow) >> 63);
  }
  return borrow ^ 1u;
}

static device_status check_private_key(const uint8_t key[DEVICE_BYTES]) {
  static const number zero = {0};
  number k;
  from_bytes(k, key);
  uint32_t is_valid = is_at_most(k, largest_key) & (is_at_most(k, zero) ^ 1u);
  erase(k);
  return is_valid ? DEVICE_OK : DEVICE_BAD_SCALAR;
}

/* The registers would drop the bits that are too many, and so accept another number. */
static device_status run_checked(const device_bus *bus, const number k, number x, number y) {
  if (!is_at_most(k, largest_scalar)) return DEVICE_BAD_SCALAR;
  if (!is_at_most(x, largest_element) || !is_at_most(y, largest_element)) return DEVICE_BAD_POINT;
  TRY(device_identify(bus));
  TRY(wait_for(bus, DEVICE_AVAILABLE_O));
  device_status status = run(bus, k, x, y);
  TRY(device_clear(bus));
  return status;
}

device_status device_multiply(const device_bus *bus, const uint8_t k[DEVICE_BYTES],
                              const device_point *point, device_point *result) {
  number scalar, x, y;
  from_bytes(scalar, k);
  from_bytes(x, point->x);
  from_bytes(y, point->y);
  device_status status = run_checked(bus, scalar, x, y);
  if (status != DEVICE_OK) {
    erase(x);
    erase(y);
  }
  to_bytes(result->x, x);
  to_bytes(result->y, y);
  erase(scalar);
  erase(x);
  erase(y);
  return status;
}

static void erase_point(volatile device_point *point) {
  for (uint32_t i = 0; i < DEVICE_BYTES; i++) point->x[i] = point->y[i] = 0;
}

device_status device_public_key(const device_bus *bus, const uint8_t private_key[DEVICE_BYTES],
                                device_point *public_key) {
  device_point base;
  to_bytes(base.x, base_x);
  to_bytes(base.y, base_y);
  erase_point(public_key);
  TRY(check_private_key(private_key));
  return device_multiply(bus, private_key, &base, public_key);
}

/* (n - 1) Q is -Q, which has the same x, only if Q has the order n. */
static device_status check_order(const device_bus *bus, const device_point *point) {
  uint8_t factor[DEVICE_BYTES];
  device_point negative;
  to_bytes(factor, largest_key);
  device_status status = device_multiply(bus, factor, point, &negative);
  if (status != DEVICE_OK) return status == DEVICE_INFINITY ? DEVICE_BAD_POINT : status;
  for (uint32_t i = 0; i < DEVICE_BYTES; i++) {
    if (negative.x[i] != point->x[i]) return DEVICE_BAD_POINT;
  }
  return DEVICE_OK;
}

device_status device_ecdh(const device_bus *bus, const uint8_t private_key[DEVICE_BYTES],
                          const device_point *peer, uint8_t secret[DEVICE_BYTES]) {
  device_point shared;
  for (uint32_t i = 0; i < DEVICE_BYTES; i++) secret[i] = 0;
  TRY(check_private_key(private_key));
  if (DEVICE_COFACTOR > 1) TRY(check_order(bus, peer));
  device_status status = device_multiply(bus, private_key, peer, &shared);
  for (uint32_t i = 0; i < DEVICE_BYTES; i++) secret[i] = shared.x[i];
  erase_point(&shared);
  return status;
}
