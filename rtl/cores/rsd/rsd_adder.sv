// The two-layer carry-free adder: sum = a + b, not reduced, one digit longer. Combinational.
//
// Layer 1 writes each a[i] + b[i] as 2 * carry + interim. An odd total can be written in two ways.
// The choice looks at the digits below, so that the carry from there never has the sign of the
// interim digit. Layer 2 can therefore add the two without a further carry.
// No digit may be coded 11, and none comes out so.
module rsd_adder #(
  parameter int Digits = 8
) (
  input  logic [2*Digits-1:0] a_i,
  input  logic [2*Digits-1:0] b_i,
  output logic [2*Digits+1:0] sum_o
);

  logic [Digits-1:0] a_plus, a_minus, b_plus, b_minus;
  assign {a_plus, a_minus} = a_i;
  assign {b_plus, b_minus} = b_i;

  // Layer 1. Without a -1 below, the carry from below is 0 or +1; with one, it is 0 or -1.
  logic [Digits-1:0] odd, minus_below, carry_plus, carry_minus, interim_plus, interim_minus;
  assign odd           = (a_plus | a_minus) ^ (b_plus | b_minus);
  assign minus_below   = (a_minus | b_minus) << 1;
  assign carry_plus    = (a_plus & b_plus) | (odd & (a_plus | b_plus) & ~minus_below);
  assign carry_minus   = (a_minus & b_minus) | (odd & (a_minus | b_minus) & minus_below);
  assign interim_plus  = odd & minus_below;
  assign interim_minus = odd & ~minus_below;

  // Layer 2. Where +1 meets -1 they cancel.
  logic [Digits:0] any_plus, any_minus;
  assign any_plus  = {1'b0, interim_plus} | {carry_plus, 1'b0};
  assign any_minus = {1'b0, interim_minus} | {carry_minus, 1'b0};
  assign sum_o     = {any_plus & ~any_minus, any_minus & ~any_plus};

endmodule
