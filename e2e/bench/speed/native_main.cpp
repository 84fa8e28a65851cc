// Replays pin changes on a natively compiled model, through the harness that the browser uses.
//
//   native STIMULUS CYCLES MILLISECONDS
//
// STIMULUS has lines of "cycle port hex". Prints the cycles a second, then "port hex" for each output.
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

extern "C" {
void harnessCreate(int powerUp, int seed);
void harnessReset(std::uint8_t* clock, std::uint8_t* reset, bool level, unsigned held, unsigned idle);
void* harnessStateStart();
std::size_t harnessStateSize();
const char* harnessDescribe();
void harnessSettle();
void harnessRun(unsigned cycles);
}

constexpr unsigned kCyclesBetweenLooks = 1000;

struct Port {
  char kind;
  unsigned width;
  std::uint8_t* data;
};

struct Change {
  unsigned cycle;
  std::uint8_t* target;
  std::vector<std::uint8_t> bytes;
};

static std::map<std::string, Port> readPorts() {
  std::map<std::string, Port> ports;
  std::istringstream lines{harnessDescribe()};
  std::string path;
  Port port;
  for (std::uintptr_t address; lines >> path >> port.kind >> port.width >> address;) {
    port.data = reinterpret_cast<std::uint8_t*>(address);
    if (path.rfind("TOP.", 0) == 0) ports[path.substr(4)] = port;
  }
  return ports;
}

static std::vector<Change> readChanges(const char* path, const std::map<std::string, Port>& ports) {
  std::vector<Change> changes;
  std::ifstream file{path};
  std::string port, hex;
  for (unsigned cycle; file >> cycle >> port >> hex;) {
    Change& change = changes.emplace_back(Change{cycle, ports.at(port).data, {}});
    for (std::size_t end = hex.size(); end > 0; end -= 2) {
      change.bytes.push_back(std::stoul(hex.substr(end - 2, 2), nullptr, 16));
    }
  }
  return changes;
}

static void replay(const std::vector<Change>& changes, unsigned cycles) {
  unsigned now = 0;
  for (const Change& change : changes) {
    if (change.cycle > now) {
      harnessSettle();
      harnessRun(change.cycle - now);
      now = change.cycle;
    }
    std::memcpy(change.target, change.bytes.data(), change.bytes.size());
  }
  harnessSettle();
  harnessRun(cycles - now);
}

int main(int, char** argv) {
  harnessCreate(0, 1);
  const auto ports = readPorts();
  harnessReset(ports.at("clk_i").data, ports.at("rst_ni").data, false, 1, 0);
  const auto changes = readChanges(argv[1], ports);
  const unsigned cycles = std::stoul(argv[2]);
  const std::chrono::milliseconds wanted{std::stoul(argv[3])};
  auto* state = static_cast<std::uint8_t*>(harnessStateStart());
  const std::vector<std::uint8_t> afterReset{state, state + harnessStateSize()};

  const auto start = std::chrono::steady_clock::now();
  std::chrono::duration<double> taken{};
  double total = 0;
  for (; taken < wanted; taken = std::chrono::steady_clock::now() - start) {
    for (const double end = total + kCyclesBetweenLooks; total < end; total += cycles) {
      std::memcpy(state, afterReset.data(), afterReset.size());
      replay(changes, cycles);
    }
  }

  std::printf("%f\n", total / taken.count());
  for (const auto& [name, port] : ports) {
    if (port.kind != 'o') continue;
    std::printf("%s ", name.c_str());
    for (unsigned byte = (port.width + 7) / 8; byte-- > 0;) std::printf("%02x", port.data[byte]);
    std::printf("\n");
  }
}
