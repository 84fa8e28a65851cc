// What the harness needs from a Verilated model, so that the harness is compiled only once.
#pragma once

#include <cstddef>
#include <cstdint>

class VerilatedContext;

namespace model {

// The bytes that hold the design's variables.
struct State {
  void* start;
  std::size_t size;
};

State create(VerilatedContext& context);

// Propagates changed inputs, the clock among them. The first call runs the initial blocks.
void settle();

void runFinalBlocks();

}  // namespace model
