/** How a design is clocked and brought into cycle 0. */
export interface Clocking {
  /** Null for a combinational design. */
  readonly clock: string | null;
  readonly reset: { readonly port: string; readonly level: 0 | 1 } | null;
  /** The clock edges during the reset, and those between its end and cycle 0. */
  readonly heldEdges: number;
  readonly idleEdges: number;
  /** In hex, the inputs that do not rest at 0. */
  readonly resting: Readonly<Record<string, string>>;
}

/** That of all our cores. */
export const USUAL_CLOCKING: Clocking = {
  clock: 'clk_i',
  reset: { port: 'rst_ni', level: 0 },
  heldEdges: 1,
  idleEdges: 0,
  resting: {},
};

export function clockAndReset({ clock, reset }: Clocking): string[] {
  return [clock ?? [], reset?.port ?? []].flat();
}
