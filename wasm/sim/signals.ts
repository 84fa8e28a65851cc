/** `u_unit.x_q` has the scope `u_unit.` and the leaf `x_q`. */
export function splitName(name: string): { scope: string; leaf: string } {
  const cut = name.lastIndexOf('.') + 1;
  return { scope: name.slice(0, cut), leaf: name.slice(cut) };
}
