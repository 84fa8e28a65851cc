// The functions that every model exports. wasm/sim/model.ts is the other side: it reads and writes
// signals directly in linear memory, at the addresses that `describe` lists.
#include <string>

#include "model.h"
#include "verilated.h"
#include "verilated_syms.h"

#define EXPORT(name) extern "C" __attribute__((export_name(#name)))

namespace {

struct Watch {
  const std::uint32_t* word;
  std::uint32_t mask;
  std::uint32_t seen;
};

constexpr unsigned kMaxWatches = 16;

VerilatedContext* context;
model::State state;
Watch watches[kMaxWatches];
unsigned watchCount;

char kindOf(const VerilatedVar& variable) {
  if (variable.isParam()) return 'p';
  if (variable.vldir() == VLVD_IN) return 'i';
  return variable.vldir() == VLVD_OUT ? 'o' : 's';
}

// One line for a variable, or one for each element of an unpacked array.
void describeElements(std::string& text, const VerilatedVar& variable, const std::string& name,
                      int dimension, std::uintptr_t& address) {
  if (dimension == variable.udims()) {
    text += name + ' ' + kindOf(variable) + ' ' + std::to_string(variable.entBits()) + ' ' +
            std::to_string(address) + '\n';
    address += variable.entSize();
    return;
  }
  const VerilatedRange& range = variable.unpackedRanges()[dimension];
  for (int index = range.low(); index <= range.high(); ++index) {
    describeElements(text, variable, name + '[' + std::to_string(index) + ']', dimension + 1, address);
  }
}

}  // namespace

EXPORT(create) void harnessCreate() {
  context = new VerilatedContext;
  context->threads(1);
  state = model::create(*context);
}

EXPORT(stateStart) void* harnessStateStart() { return state.start; }
EXPORT(stateSize) std::size_t harnessStateSize() { return state.size; }
EXPORT(settle) void harnessSettle() { model::settle(); }

// Lines of "path kind width address", ended by a zero byte.
EXPORT(describe) const char* harnessDescribe() {
  static std::string text;
  text.clear();
  for (const auto& [scopeName, scope] : *context->scopeNameMap()) {
    if (!scope->varsp()) continue;
    for (const auto& [name, variable] : *scope->varsp()) {
      if (variable.vltype() < VLVT_UINT8 || variable.vltype() > VLVT_WDATA) continue;
      auto address = reinterpret_cast<std::uintptr_t>(variable.datap());
      describeElements(text, variable, std::string{scopeName} + '.' + name, 0, address);
    }
  }
  return text.c_str();
}

EXPORT(clearWatches) void harnessClearWatches() { watchCount = 0; }

// Makes `runUntilChange` stop when the masked bits of an aligned word change.
EXPORT(addWatch) bool harnessAddWatch(const std::uint32_t* word, std::uint32_t mask) {
  if (watchCount == kMaxWatches) return false;
  watches[watchCount++] = {word, mask, 0};
  return true;
}

EXPORT(run) void harnessRun(unsigned cycles) {
  while (cycles--) model::tick();
}

// Returns the number of cycles that ran.
EXPORT(runUntilChange) unsigned harnessRunUntilChange(unsigned limit) {
  for (unsigned i = 0; i < watchCount; ++i) watches[i].seen = *watches[i].word;
  for (unsigned cycles = 1; cycles <= limit; ++cycles) {
    model::tick();
    for (unsigned i = 0; i < watchCount; ++i) {
      if ((*watches[i].word ^ watches[i].seen) & watches[i].mask) return cycles;
    }
  }
  return limit;
}
