// Turns Bits signed digits into the binary number from 0 to p - 1 that is equal modulo p.
//
// This is the only carry chain in the datapath. It is one 32-bit word long, so that it does not
// set the clock, and passes over the number three times. Hold digits_i from start_i until valid_o,
// 3 * Bits / 32 + 1 cycles later. binary_o then holds until the next start.
module rsd_converter #(
  parameter int Bits = 256
) (
  input  logic              clk_i,
  input  logic              rst_ni,
  input  logic              start_i,
  input  logic [2*Bits-1:0] digits_i,
  output logic [Bits-1:0]   binary_o,
  output logic              valid_o
);

  localparam logic [Bits-1:0] Prime = Bits'(rsd_pkg::nist_prime(Bits));
  localparam logic [2:0] LastWord = 3'(Bits / 32 - 1);

  typedef enum logic [2:0] {
    Empty,
    Difference,  // plus - minus, between -2^Bits and 2^Bits
    Towards,     // Add p if negative, else take p away: now below p.
    Restore,     // Add p if negative.
    Valid
  } pass_e;

  pass_e pass_q;
  logic [2:0] word_q;
  logic [Bits-1:0] plus, minus, binary_q;
  logic carry_q, negative_q;

  logic [31:0] left, right, sum;
  logic converting, subtract, carry_in, carry_out;

  assign {plus, minus} = digits_i;
  assign converting    = pass_q != Empty && pass_q != Valid;
  assign subtract      = pass_q == Difference || (pass_q == Towards && !negative_q);
  assign carry_in      = word_q == '0 ? subtract : carry_q;

  always_comb begin
    left  = binary_q[31:0];
    right = Prime[32*word_q+:32];
    if (pass_q == Difference) begin
      left  = plus[32*word_q+:32];
      right = minus[32*word_q+:32];
    end else if (pass_q == Restore && !negative_q) begin
      right = '0;
    end
  end

  assign {carry_out, sum} = {1'b0, left} + {1'b0, right ^ {32{subtract}}} + 33'(carry_in);

  always_ff @(posedge clk_i) begin
    if (converting) begin
      binary_q <= {sum, binary_q[Bits-1:32]};
      carry_q  <= carry_out;
      if (word_q == LastWord) negative_q <= !carry_out;
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      pass_q <= Empty;
      word_q <= '0;
    end else if (start_i) begin
      pass_q <= Difference;
      word_q <= '0;
    end else if (converting) begin
      word_q <= word_q == LastWord ? '0 : word_q + 1'b1;
      if (word_q == LastWord) pass_q <= pass_e'(pass_q + 1'b1);
    end
  end

  assign binary_o = binary_q;
  assign valid_o  = pass_q == Valid;

endmodule
