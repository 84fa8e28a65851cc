/**
 * Verilator allocates a design's variables, and reaches each through a pointer. In WebAssembly
 * that takes a register and an addition which a constant address does not, so they move to static memory.
 */
import type { Sources } from '#sim';

/** These lines stand in front of what `atFixedAddress` gives. */
export const STORAGE = [
  '#include "Vtop__Syms.h"',
  'alignas(Vtop__Syms) static unsigned char vlStorage[sizeof(Vtop__Syms)];',
  '#define VL_STORED (*reinterpret_cast<Vtop__Syms*>(vlStorage))',
];

function rewrite(path: string, text: string): string {
  const placed = text
    .replace('vlSymsp{new Vtop__Syms(', 'vlSymsp{new (vlStorage) Vtop__Syms(')
    .replaceAll('VL_ATTR_UNUSED = vlSelf->vlSymsp;', 'VL_ATTR_UNUSED = &VL_STORED;');
  // The code of any other class may serve several instances.
  if (!path.includes('Vtop___024root')) return placed;
  return placed.replaceAll('vlSelfRef = std::ref(*vlSelf).get();', 'vlSelfRef = VL_STORED.TOP;');
}

export function atFixedAddress(cpp: Sources): Sources {
  return Object.fromEntries(Object.entries(cpp).map(([path, text]) => [path, rewrite(path, text)]));
}
