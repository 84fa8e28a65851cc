// What the harness needs from a Verilated model, so that the harness is compiled only once.
#pragma once

#include <cstddef>
#include <cstdint>

class VerilatedContext;

namespace model {

// The bytes that hold all of the model's state. Copying them back restores a cycle exactly.
struct State {
  void* start;
  std::size_t size;
};

// Builds the model and takes it through reset.
State create(VerilatedContext& context);

// Propagates changed inputs without a clock edge.
void settle();

// One rising edge, and the falling edge after it.
void tick();

}  // namespace model
