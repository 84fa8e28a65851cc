// Shortens a number from Digits + 2 digits to Digits + 1. Combinational.
//
// A small value can have a long form: 1 is also 4 - 2 - 1. So top digits cannot just be dropped.
// If |value| < 2^Digits, all that lies above the low Digits digits is worth -1, 0 or +1 times
// 2^Digits, and the two digits there tell which. Any digits above those two need not be supplied.
module rsd_fold #(
  parameter int Digits = 8
) (
  input  logic [2*Digits+3:0] long_i,
  output logic [2*Digits+1:0] short_o
);

  logic [Digits+1:0] plus, minus;
  logic [1:0] top;

  assign {plus, minus} = long_i;
  assign top     = rsd_pkg::modulo_4(plus[Digits+:2], minus[Digits+:2]);
  assign short_o = {top == 2'd1, plus[Digits-1:0], top == 2'd3, minus[Digits-1:0]};

endmodule
