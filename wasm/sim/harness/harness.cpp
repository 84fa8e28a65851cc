// The functions that every model exports. wasm/sim/model.ts is the other side: it reads and writes
// signals directly in linear memory, at the addresses that `describe` lists.
#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <string>

#include "model.h"
#include "toggles.h"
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
// As `+verilator+seed+1`, so that $urandom gives every run the same numbers.
constexpr int kSeed = 1;

VerilatedContext* context;
model::State state;
Watch watches[kMaxWatches];
unsigned watchCount;
ToggleCounter toggles;
// In the unit of the design's time precision.
std::uint64_t period;
// Stands in for a clock or reset pin that the design lacks.
std::uint8_t noPin;
std::uint8_t* clockPin = &noPin;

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

// Verilator gives the inputs a power-up value too, but they are the driver's to set.
void clearInputs() {
  for (const auto& [name, variable] : *context->scopeFind("TOP")->varsp()) {
    if (kindOf(variable) == 'i') std::memset(variable.datap(), 0, variable.totalSize());
  }
}

// The 10 ns of wasm/sim/vcd.ts, so that $time agrees with a dump.
std::uint64_t clockPeriod() {
  std::uint64_t units = 1;
  for (int exponent = context->timeprecision(); exponent < -8; ++exponent) units *= 10;
  return units;
}

// One rising edge, and the falling edge after it.
inline void pulseClock() {
  *clockPin = 1;
  model::settle();
  *clockPin = 0;
  model::settle();
}

inline void tick() {
  context->timeInc(period);
  pulseClock();
  toggles.count();
}

}  // namespace

// Variables without an initial value start as zeros (0), as ones (1) or at random (2, by `seed`).
EXPORT(create) void harnessCreate(int powerUp, int seed) {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  context = new VerilatedContext;
  context->threads(1);
  const char* noPlusargs[] = {"curvescope"};
  context->commandArgs(1, noPlusargs);
  // $stop, $error and $fatal then let the clock edge complete, so that its cycle can be looked at.
  context->fatalOnError(false);
  context->randReset(powerUp);
  context->randSeed(seed);
  state = model::create(*context);
  context->randSeed(kSeed);
  clearInputs();
  period = clockPeriod();
}

// Runs the initial blocks, then `heldEdges` clock edges with the reset at `level`, and `idleEdges`
// without. Either pin may be null. Assertions need not hold for what registers power up with.
EXPORT(reset) void harnessReset(std::uint8_t* clock, std::uint8_t* reset, bool level,
                                unsigned heldEdges, unsigned idleEdges) {
  const bool startsAtZero = context->randReset() == 0;
  if (!startsAtZero) context->assertOn(false);
  if (clock) clockPin = clock;
  const auto driveReset = [=](bool value) {
    *(reset ? reset : &noPin) = value;
    model::settle();
  };
  driveReset(!level);
  driveReset(level);
  while (heldEdges--) pulseClock();
  driveReset(!level);
  while (idleEdges--) pulseClock();
  if (!startsAtZero) context->assertOn(true);
}

EXPORT(cycle) unsigned harnessCycle() { return context->time() / period; }

// 0 while the model runs, 1 after $finish, and 2 after $stop, $error, $fatal or a failed assertion.
EXPORT(ending) int harnessEnding() { return context->gotFinish() + context->gotError(); }

// Follows a restoring of the state.
EXPORT(resume) void harnessResume(unsigned cycle) {
  context->time(cycle * period);
  context->gotFinish(false);
  context->gotError(false);
}

EXPORT(runFinalBlocks) void harnessRunFinalBlocks() { model::runFinalBlocks(); }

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

EXPORT(startToggles) void harnessStartToggles(unsigned groups) { toggles.start(groups); }

EXPORT(addTap) void harnessAddTap(const std::uint64_t* word, std::uint64_t mask, unsigned group) {
  toggles.add(word, mask, group);
}

EXPORT(toggleCounts) const void* harnessToggleCounts() { return toggles.counts().data(); }
EXPORT(toggleLength) std::size_t harnessToggleLength() { return toggles.counts().size(); }

EXPORT(run) void harnessRun(unsigned cycles) {
  while (cycles--) tick();
}

// One cycle after a change of the inputs, in one call. An error on the way stops it short.
EXPORT(step) void harnessStep() {
  model::settle();
  if (!context->gotError()) tick();
}

// Returns the number of cycles that ran.
EXPORT(runUntilChange) unsigned harnessRunUntilChange(unsigned limit) {
  for (unsigned i = 0; i < watchCount; ++i) watches[i].seen = *watches[i].word;
  for (unsigned cycles = 1; cycles <= limit; ++cycles) {
    tick();
    if (context->gotFinish()) return cycles;
    for (unsigned i = 0; i < watchCount; ++i) {
      if ((*watches[i].word ^ watches[i].seen) & watches[i].mask) return cycles;
    }
  }
  return limit;
}

#ifdef __EMSCRIPTEN__

// All memory but the stack, for a model that keeps state in the heap or in Verilator's runtime.
extern "C" char __data_end, __heap_base;
EXPORT(dataEnd) void* harnessDataEnd() { return &__data_end; }
EXPORT(heapStart) void* harnessHeapStart() { return &__heap_base; }
EXPORT(heapEnd) void* harnessHeapEnd() { return sbrk(0); }

#define IMPORT(name) extern "C" __attribute__((import_module("curvescope"), import_name(#name)))

IMPORT(dataFileSize) std::size_t dataFileSize(const char* name);
IMPORT(readDataFile) void readDataFile(const char* name, char* target);

// The linker sends the fopen of $readmemh here. It reads one file at a time, and closes it.
extern "C" std::FILE* __wrap_fopen(const char* name, const char*) {
  static std::string text;
  // A last line end does no harm, and fmemopen takes no empty buffer.
  text.assign(dataFileSize(name) + 1, '\n');
  readDataFile(name, text.data());
  return fmemopen(text.data(), text.size(), "r");
}

#endif
