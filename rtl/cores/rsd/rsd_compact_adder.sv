// The smaller carry-free adder, two rows of full adders: sum = a + b + carry, not reduced, one
// digit longer than a. Combinational.
//
// Each row has one inverted input, and passes its carries to the next row, never along itself.
// It accepts and produces zeros coded 11.
module rsd_compact_adder #(
  parameter int Digits  = 8,
  parameter int DigitsB = Digits
) (
  input  logic [2*Digits-1:0]  a_i,
  input  logic [2*DigitsB-1:0] b_i,
  input  logic [1:0]           carry_i,  // One more digit, of weight 1.
  output logic [2*Digits+1:0]  sum_o
);

  if (DigitsB > Digits) begin : gen_bad_digits
    $error("b must not be longer than a");
  end

  logic [Digits-1:0] a_plus, a_minus, b_plus, b_minus;
  assign {a_plus, a_minus} = a_i;
  assign b_plus  = Digits'(b_i[DigitsB+:DigitsB]);
  assign b_minus = Digits'(b_i[0+:DigitsB]);

  // Row 1: a_plus - a_minus + b_plus = 2 * carry - deficit.
  logic [Digits-1:0] deficit, carry, carried;
  assign deficit = a_plus ^ a_minus ^ b_plus;
  assign carry   = (a_plus & b_plus) | (~a_minus & (a_plus | b_plus));
  assign carried = {carry[Digits-2:0], carry_i[1]};

  // Row 2: carried - deficit - b_minus = surplus - 2 * borrow.
  logic [Digits-1:0] surplus, borrow;
  assign surplus = carried ^ deficit ^ b_minus;
  assign borrow  = (deficit & b_minus) | (~carried & (deficit | b_minus));

  assign sum_o = {carry[Digits-1], surplus, borrow, carry_i[0]};

endmodule
