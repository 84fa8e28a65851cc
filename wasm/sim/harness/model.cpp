// Binds the harness to the Verilated class. Compiled in one unit with each model.
#include "model.h"

#include "Vtop.h"
#include "Vtop__Syms.h"

namespace model {

static Vtop* top;

void settle() { top->eval(); }

void tick() {
  top->clk_i = 1;
  top->eval();
  top->clk_i = 0;
  top->eval();
}

State create(VerilatedContext& context) {
  top = new Vtop{&context, ""};
  return {top->rootp->vlSymsp, sizeof(Vtop__Syms)};
}

void reset() {
  top->rst_ni = 1;
  settle();
  top->rst_ni = 0;
  settle();
  tick();
  top->rst_ni = 1;
  settle();
}

void runFinalBlocks() { top->final(); }

}  // namespace model
