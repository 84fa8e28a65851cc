// A key exchange through the driver, on the Verilated core.
//
//   exchange PEER.der OURS.der SECRET    with a peer's public key; writes ours, and the secret
#include <random>

#include "files.h"
#include "simulated_bus.h"

int main(int argc, char **argv) {
  require(argc == 4, "give PEER.der OURS.der SECRET");
  SimulatedBus simulation;
  const device_bus *bus = &simulation.bus;
  require(device_identify(bus) == DEVICE_OK, "this is another core");

  std::random_device source;
  Bytes key(DEVICE_BYTES), secret(DEVICE_BYTES), zero(DEVICE_BYTES);
  for (uint8_t &byte : key) byte = source();

  // A public key in DER ends with its 32 bytes, and all before them is always the same.
  Bytes der = load(argv[1]);
  require(der.size() > DEVICE_BYTES, "the peer's public key cannot be read");
  uint8_t *public_key = &der[der.size() - DEVICE_BYTES];
  require(device_x25519(bus, key.data(), public_key, secret.data()) == DEVICE_OK, "the core made no secret");
  require(device_public_key(bus, key.data(), public_key) == DEVICE_OK, "the core made no public key");
  save(argv[2], der);
  save(argv[3], secret);

  require(device_x25519(bus, key.data(), zero.data(), secret.data()) == DEVICE_BAD_POINT,
          "a point of a small order was not refused");
  std::printf("The core agreed on a secret and refused a point of a small order, in %llu cycles.\n",
              static_cast<unsigned long long>(simulation.cycles));
  simulation.core.final();
}
