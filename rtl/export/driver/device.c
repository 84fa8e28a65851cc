/* A driver in C99 that needs no library, no heap and no operating system. One caller at a time. */
#include "device.h"

#define TRY(call)                             \
  do {                                        \
    device_status status_ = (call);           \
    if (status_ != DEVICE_OK) return status_; \
  } while (0)

static uint32_t get(const device_bus *bus, uint32_t offset) {
  return bus->read(bus->context, offset);
}

static void set(const device_bus *bus, uint32_t offset, uint32_t value) {
  bus->write(bus->context, offset, value);
}

static device_status wait_for(const device_bus *bus, uint32_t offset) {
  for (uint32_t polls = 0; polls < DEVICE_MAX_POLLS; polls++) {
    if (get(bus, offset) & 1u) return DEVICE_OK;
  }
  return DEVICE_TIMEOUT;
}

device_status device_identify(const device_bus *bus) {
  static const uint32_t expected[DEVICE_IDENTITY_WORDS] = DEVICE_IDENTITY_VALUE;
  for (uint32_t i = 0; i < DEVICE_IDENTITY_WORDS; i++) {
    if (get(bus, DEVICE_IDENTITY + 4 * i) != expected[i]) return DEVICE_WRONG_CORE;
  }
  return DEVICE_OK;
}

device_status device_clear(const device_bus *bus) {
  set(bus, DEVICE_COMMAND, DEVICE_CLEAR_I);
  return wait_for(bus, DEVICE_AVAILABLE_O);
}

/* @point-functions */
