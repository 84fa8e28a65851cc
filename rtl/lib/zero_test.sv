// is_zero_o says whether value_i was zero in the cycle before.
//
// A test of all M bits at once would gather them from across the chip, through four levels of
// logic. Here each group of 16 is tested where it lies, and only the verdicts travel.
module zero_test #(
  parameter int M = 163
) (
  input  logic         clk_i,
  input  logic [M-1:0] value_i,
  output logic         is_zero_o
);

  localparam int GroupBits = 16;
  localparam int Groups    = (M + GroupBits - 1) / GroupBits;

  logic [Groups*GroupBits-1:0] padded;
  logic [Groups-1:0] any_d, any_q;

  assign padded = (Groups * GroupBits)'(value_i);

  always_comb begin
    for (int n = 0; n < Groups; n++) any_d[n] = padded[n*GroupBits+:GroupBits] != '0;
  end

  always_ff @(posedge clk_i) any_q <= any_d;

  assign is_zero_o = any_q == '0;

endmodule
