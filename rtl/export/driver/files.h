// The example's files, and how it fails.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <vector>

using Bytes = std::vector<uint8_t>;

static void require(bool holds, const char *otherwise) {
  if (holds) return;
  std::fprintf(stderr, "FAIL: %s\n", otherwise);
  std::exit(1);
}

static Bytes load(const char *path) {
  std::ifstream file(path, std::ios::binary);
  return Bytes(std::istreambuf_iterator<char>(file), {});
}

static void save(const char *path, const Bytes &bytes) {
  std::ofstream(path, std::ios::binary).write(reinterpret_cast<const char *>(bytes.data()), bytes.size());
}
