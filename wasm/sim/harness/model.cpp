// Binds the harness to the Verilated class. Compiled in one unit with each model.
#include "model.h"

#include "Vtop.h"
#include "Vtop__Syms.h"

namespace model {

static Vtop* top;

#if VERILATOR_VERSION_INTEGER >= 5052000

// From this release on, eval() goes through a dozen virtual calls and two locks, which is most of
// a small design's time. These are the same regions in the same order, inlined.
static bool converges(Vtop___024root* root) {
  constexpr unsigned kMostRounds = 100;
  unsigned rounds = 0;
  Vtop___024root___eval_sample(root);
  [[clang::always_inline]]
  for (bool isFirst = true; Vtop___024root___eval_ico(root, isFirst); isFirst = false) {
    if (++rounds > kMostRounds) return false;
  }
  [[clang::always_inline]]
  while (Vtop___024root___eval_act(root) || Vtop___024root___eval_inact(root) ||
         Vtop___024root___eval_nba(root) || Vtop___024root___eval_obs(root) ||
         Vtop___024root___eval_react(root)) {
    if (++rounds > kMostRounds) return false;
  }
  Vtop___024root___eval_postponed(root);
  return true;
}

// eval() still runs the initial blocks, now and then frees dead objects, and reports a loop.
void settle() {
  static std::uint8_t calls;
  if (calls++ == 0 || !converges(top->rootp)) top->eval();
}

#else

void settle() { top->eval(); }

#endif

State create(VerilatedContext& context) {
  top = new Vtop{&context, ""};
  return {top->rootp->vlSymsp, sizeof(Vtop__Syms)};
}

void runFinalBlocks() { top->final(); }

}  // namespace model
