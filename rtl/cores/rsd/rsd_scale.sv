// A number times one signed digit: the number, its negative or zero. Combinational.
module rsd_scale #(
  parameter int Digits = 8
) (
  input  logic [2*Digits-1:0] number_i,
  input  logic [1:0]          digit_i,
  output logic [2*Digits-1:0] product_o
);

  logic [2*Digits-1:0] negated;
  assign negated   = {number_i[0+:Digits], number_i[Digits+:Digits]};
  assign product_o = (digit_i[1] ? number_i : '0) | (digit_i[0] ? negated : '0);

endmodule
