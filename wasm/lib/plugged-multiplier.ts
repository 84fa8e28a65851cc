/** A person's multiplier, made to keep the contract of rtl/lib/field_multiplier.sv. */
import type { PluggedMultiplier } from '#design';
import { multiplierBlock, type FieldMultiplier } from './field-multiplier';

const OPERAND_REGISTERS = `  // It needs its operands until it has finished, and the core gives them for one cycle.
  logic [M-1:0] a_q, b_q;
  logic start_q;

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      a_q <= a_i;
      b_q <= b_i;
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) start_q <= 1'b0;
    else start_q <= start_i;
  end

`;

function adapterText(plugged: PluggedMultiplier, stores: boolean, latency: number): string {
  const [start, a, b] = ['start', 'a', 'b'].map((name) => name + (stores ? '_q' : '_i'));
  return `// Stands in for our multiplier. Generated from what the one below was measured to do: a product
// started in cycle c is on product_o in cycle c + ${latency - 1}, and the next may start in cycle c + ${plugged.interval}.
/* verilator lint_off UNUSED */  // a multiplier need not use all that ours does
module field_multiplier #(
  parameter int         M        = 1,
  parameter logic [M:0] Poly     = '0,
  parameter int         Segments = 1
) (
  input  logic         clk_i,
  input  logic         rst_ni,
  input  logic         start_i,
  input  logic [M-1:0] a_i,
  input  logic [M-1:0] b_i,
  output logic [M-1:0] product_o
);

${stores ? OPERAND_REGISTERS : ''}${plugged.instance({ start, a, b, result: 'product_o' })}

endmodule
`;
}

/** @param operandsStay whether the core keeps the operands steady until the product is there. */
export function pluggedMultiplier(
  plugged: PluggedMultiplier,
  operandsStay: boolean,
): FieldMultiplier {
  const { edges, interval, holds } = plugged;
  const stores = holds && !operandsStay;
  // A section of a listing may start a product as soon as the last one of the section before is in.
  const latency = Math.max(edges + 1, interval) + Number(stores);
  return {
    latency,
    interval,
    levels: 0,
    gates: null,
    generate: () => ({ 'field_multiplier.sv': adapterText(plugged, stores, latency) }),
    // Synthesis alone gives its figures.
    block: (count = 1) => multiplierBlock({}, 0, count),
    paths: () => ({}),
    probe: () => undefined,
  };
}
