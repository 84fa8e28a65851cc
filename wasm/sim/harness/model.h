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

// Runs the initial blocks, and one clock edge with the reset low.
void reset();

void runFinalBlocks();

// Propagates changed inputs without a clock edge.
void settle();

// One rising edge, and the falling edge after it.
void tick();

}  // namespace model
