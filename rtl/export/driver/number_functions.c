/* As the registers take a number: the lowest word first. */
#define WORDS ((DEVICE_BYTES + 3) / 4)
typedef uint32_t number[WORDS];

/* @constants */

/* A port may be wider than a number. */
static inline void set_number(const device_bus *bus, uint32_t offset, uint32_t words,
                              const number value) {
  for (uint32_t i = 0; i < words; i++) set(bus, offset + 4 * i, i < WORDS ? value[i] : 0);
}

#ifdef DEVICE_NEEDS_RANDOM
static device_status set_random(const device_bus *bus, uint32_t offset, uint32_t words) {
  for (uint32_t i = 0, word; i < words; i++) {
    if (!bus->random || bus->random(bus->context, &word) != 0) return DEVICE_NO_RANDOM;
    set(bus, offset + 4 * i, word);
  }
  return DEVICE_OK;
}
#endif

static inline void get_number(const device_bus *bus, uint32_t offset, uint32_t words,
                              number value) {
  for (uint32_t i = 0; i < WORDS; i++) value[i] = i < words ? get(bus, offset + 4 * i) : 0;
}

static inline void send_bytes(const device_bus *bus, uint32_t offset, uint32_t strobe,
                              const number value) {
  for (uint32_t i = 0; i < DEVICE_BYTES; i++) {
    set(bus, offset, (value[i / 4] >> (8 * (i % 4))) & 0xffu);
    set(bus, DEVICE_COMMAND, strobe);
  }
}

static inline void receive_bytes(const device_bus *bus, uint32_t offset, uint32_t strobe,
                                 number value) {
  for (uint32_t i = 0; i < WORDS; i++) value[i] = 0;
  for (uint32_t i = 0; i < DEVICE_BYTES; i++) {
    value[i / 4] |= (get(bus, offset) & 0xffu) << (8 * (i % 4));
    set(bus, DEVICE_COMMAND, strobe);
  }
}

static device_status wait_for_point(const device_bus *bus, device_status at_infinity) {
  TRY(wait_for(bus, DEVICE_DONE_O));
  if (get(bus, DEVICE_ERROR_O) & 1u) return DEVICE_BAD_POINT;
  return get(bus, DEVICE_INFINITY_O) & 1u ? at_infinity : DEVICE_OK;
}

/* Volatile, so that the compiler cannot leave it out. */
static void erase(volatile uint32_t *value) {
  for (uint32_t i = 0; i < WORDS; i++) value[i] = 0;
}

