/** What the naming conventions of the RTL say about a signal. */

/** A model is read once a cycle, when its clock always has the same level. */
export function isClock(name: string): boolean {
  return /(^|\.)clk_i$/.test(name);
}

export function isRegister(name: string): boolean {
  return /_q(\[\d+\])*$/.test(name);
}

/** `u_unit.x_q` has the scope `u_unit.` and the leaf `x_q`. */
export function splitName(name: string): { scope: string; leaf: string } {
  const cut = name.lastIndexOf('.') + 1;
  return { scope: name.slice(0, cut), leaf: name.slice(cut) };
}
