// One random bit for each step of the ladder, from a seed of M random bits.
//
// Each advance_i multiplies the seed by x in the field. Any M masks in a row are thus independent.
module ladder_masks #(
  parameter int         M    = 5,
  parameter logic [M:0] Poly = 6'b100101
) (
  input  logic         clk_i,
  input  logic         load_i,
  input  logic [M-1:0] seed_i,
  input  logic         advance_i,
  output logic         next_mask_o
);

  logic [M-1:0] seed_q;

  always_ff @(posedge clk_i) begin
    if (load_i) seed_q <= seed_i;
    else if (advance_i) seed_q <= (seed_q << 1) ^ (seed_q[M-1] ? Poly[M-1:0] : '0);
  end

  assign next_mask_o = seed_q[M-1];

endmodule
