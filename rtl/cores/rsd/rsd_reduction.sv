// Reduces a product of 2 * Bits + 1 digits modulo p, to Bits digits.
//
// It sums the terms of rsd_nist_terms in a modular adder of its own: 4, 5 or 11 additions for
// P-192, P-224 and P-256, of 1 to 3 cycles each. Like any sum, the result is only partly reduced.
// Hold product_i from start_i until done_o, which is high for one cycle.
module rsd_reduction #(
  parameter int Bits = 256
) (
  input  logic              clk_i,
  input  logic              rst_ni,
  input  logic              start_i,
  input  logic [4*Bits+1:0] product_i,
  output logic [2*Bits-1:0] result_o,
  output logic              done_o
);

  logic [3:0] index_q;  // The next term; 0 between reductions.
  logic [2*Bits-1:0] low_half, term;
  logic subtract, last, first, adder_ready, take_term, busy_q;

  assign first     = index_q == '0;
  assign take_term = first ? start_i : adder_ready;
  assign done_o    = busy_q && first && adder_ready;

  rsd_nist_terms #(.Bits(Bits)) u_terms (
    .product_i, .index_i(index_q),
    .low_half_o(low_half), .term_o(term), .subtract_o(subtract), .last_o(last)
  );

  rsd_modular_adder #(.Bits(Bits)) u_sum (
    .clk_i, .rst_ni,
    .start_i   (take_term),
    .subtract_i(subtract),
    .a_i       (first ? low_half : result_o),
    .b_i       (term),
    .sum_o     (result_o),
    .ready_o   (adder_ready)
  );

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      index_q <= '0;
      busy_q  <= 1'b0;
    end else begin
      if (take_term) index_q <= last ? '0 : index_q + 1'b1;
      busy_q <= start_i || (busy_q && !done_o);
    end
  end

endmodule
