// Binds the harness to the Verilated class. Compiled in one unit with each model.
#include "model.h"

#include "Vtop.h"
#include "Vtop__Syms.h"

namespace model {

static Vtop* top;

void settle() { top->eval(); }

State create(VerilatedContext& context) {
  top = new Vtop{&context, ""};
  return {top->rootp->vlSymsp, sizeof(Vtop__Syms)};
}

void runFinalBlocks() { top->final(); }

}  // namespace model
