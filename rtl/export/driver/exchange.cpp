// A key exchange through the driver, on the Verilated core.
//
//   exchange PEER.der OURS.der SECRET    with a peer's public key; writes ours, and the secret
//   exchange                             with itself
//
// A core that verifies takes two more, HASH and SIGNATURE.der, and checks the peer's signature first.
#include <algorithm>
#include <random>

#include "files.h"
#include "simulated_bus.h"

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

#ifdef DEVICE_VERIFIES
// In DER a signature is 30, a length, and twice 02, a length and a number.
static void check_signature(const device_bus *bus, const device_point &key, Bytes hash, const Bytes &der) {
  Bytes numbers[2];
  size_t start = 4;
  for (Bytes &number : numbers) {
    size_t end = start + der.at(start - 1);
    require(end <= der.size(), "the signature cannot be read");
    number.assign(DEVICE_BYTES, 0);
    number.insert(number.end(), der.begin() + start, der.begin() + end);
    number.erase(number.begin(), number.end() - DEVICE_BYTES);
    start = end + 2;
  }
  auto verify = [&] {
    return device_verify(bus, &key, hash.data(), hash.size(), numbers[0].data(), numbers[1].data());
  };
  require(verify() == DEVICE_OK, "the peer's signature was refused");
  hash.at(0) ^= 1;
  require(verify() == DEVICE_BAD_SIGNATURE, "the signature was accepted for another hash");
  std::puts("The core accepted the peer's signature, and refused it for another hash.");
}
#endif

int main(int argc, char **argv) {
  require(argc == 1 || argc >= 4, "give no argument, or PEER.der OURS.der SECRET");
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
    Bytes der = load(argv[1]);
    require(der.size() > sizeof theirs, "the peer's public key cannot be read");
    auto coordinates = der.end() - sizeof theirs;
    std::copy_n(coordinates, sizeof theirs, reinterpret_cast<uint8_t *>(&theirs));
#ifdef DEVICE_VERIFIES
    if (argc == 6) check_signature(bus, theirs, load(argv[4]), load(argv[5]));
#endif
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
