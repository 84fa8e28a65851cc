/* @title */
#ifndef DEVICE_H
#define DEVICE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* @registers */

/* How the driver reaches the core: 32 bits at a byte offset from its base address. */
typedef struct {
  uint32_t (*read)(void *context, uint32_t offset);
  void (*write)(void *context, uint32_t offset, uint32_t value);
  void *context;
#ifdef DEVICE_NEEDS_RANDOM
  /* Gives 32 bits from a generator that is fit for keys, and returns 0; or else fails. */
  int (*random)(void *context, uint32_t *word);
#endif
} device_bus;

typedef enum {
  DEVICE_OK = 0,
  DEVICE_WRONG_CORE, /* the identity is not that of the export which this driver came with */
  DEVICE_TIMEOUT,    /* the core may still hold the scalar */
  DEVICE_BAD_SCALAR,
  DEVICE_BAD_POINT,
  DEVICE_INFINITY,   /* the result is the point at infinity, which has no coordinates */
  DEVICE_NO_RANDOM,  /* a protected core got no random bits, and was not started */
  DEVICE_BAD_SIGNATURE
} device_status;

device_status device_identify(const device_bus *bus);

/* Wipes the operands and all that was made from them. It stops an operation that is under way. */
device_status device_clear(const device_bus *bus);

/* @point-functions */

#ifdef __cplusplus
}
#endif

#endif
