// A key exchange through the driver, on the Verilated core.
//
//   exchange PEER.der OURS.der SECRET    with a peer's public key; writes ours, and the secret
//   exchange                             with itself
#include <algorithm>
#include <fstream>
#include <iterator>
#include <random>
#include <vector>

#include "simulated_bus.h"

using Bytes = std::vector<uint8_t>;

static void require(bool holds, const char *otherwise) {
  if (holds) return;
  std::fprintf(stderr, "FAIL: %s\n", otherwise);
  std::exit(1);
}

// Draws private keys until the driver takes one.
static Bytes make_key_pair(const device_bus *bus, device_point *public_key) {
  std::random_device source;
  Bytes key(DEVICE_BYTES);
  device_status status;
  do {
    for (uint8_t &byte : key) byte = source();
    key[0] &= 0xff >> (8 * DEVICE_BYTES - DEVICE_BITS);
    status = device_public_key(bus, key.data(), public_key);
  } while (status == DEVICE_BAD_SCALAR || status == DEVICE_INFINITY);
  require(status == DEVICE_OK, "the core made no public key");
  return key;
}

static Bytes agree(const device_bus *bus, const Bytes &key, const device_point &peer) {
  Bytes secret(DEVICE_BYTES);
  device_status status = device_ecdh(bus, key.data(), &peer, secret.data());
  require(status == DEVICE_OK || status == DEVICE_INFINITY, "the core made no secret");
  return secret;
}

static void save(const char *path, const Bytes &bytes) {
  std::ofstream(path, std::ios::binary).write(reinterpret_cast<const char *>(bytes.data()), bytes.size());
}

int main(int argc, char **argv) {
  require(argc == 1 || argc == 4, "give no argument, or PEER.der OURS.der SECRET");
  SimulatedBus simulation;
  const device_bus *bus = &simulation.bus;
  require(device_identify(bus) == DEVICE_OK, "this is another core");

  device_point ours, theirs;
  Bytes key = make_key_pair(bus, &ours);
  if (argc == 1) {
    Bytes other_key = make_key_pair(bus, &theirs);
    require(agree(bus, key, theirs) == agree(bus, other_key, ours), "the two secrets differ");
  } else {
    // A public key in DER ends with x and y, and all before them is the same for one curve.
    std::ifstream file(argv[1], std::ios::binary);
    Bytes der{std::istreambuf_iterator<char>(file), {}};
    require(der.size() > sizeof theirs, "the peer's public key cannot be read");
    auto coordinates = der.end() - sizeof theirs;
    std::copy_n(coordinates, sizeof theirs, reinterpret_cast<uint8_t *>(&theirs));
    std::copy_n(reinterpret_cast<uint8_t *>(&ours), sizeof ours, coordinates);
    save(argv[2], der);
    save(argv[3], agree(bus, key, theirs));
  }

  /* @off-curve-point */
  require(device_multiply(bus, key.data(), &off_curve, &theirs) == DEVICE_BAD_POINT,
          "a point off the curve was not refused");
  std::printf("The core agreed on a secret and refused a point off the curve, in %llu cycles.\n",
              static_cast<unsigned long long>(simulation.cycles));
  simulation.core.final();
}
