// The second half of a Karatsuba level: three half-size products make the whole, in one cycle.
//
//   product = low + 2^Half * (middle + 2^Half * carry_terms - low - high) + 2^Digits * high
//
// A product of N-digit numbers needs 2N + 1 signed digits, although its value would fit in 2N.
module rsd_karatsuba_combine #(
  parameter  int Digits = 8,
  localparam int Half   = Digits / 2
) (
  input  logic                clk_i,
  input  logic [2*Digits+1:0] low_i,
  input  logic [2*Digits+1:0] high_i,
  input  logic [2*Digits+1:0] middle_i,
  input  logic [2*Half+3:0]   carry_terms_i,
  output logic [4*Digits+1:0] product_o
);

  logic [Digits:0] low_plus, low_minus, high_plus, high_minus, middle_plus, middle_minus;
  assign {low_plus, low_minus}       = low_i;
  assign {high_plus, high_minus}     = high_i;
  assign {middle_plus, middle_minus} = middle_i;

  logic [Digits+1:0] outer_plus, outer_minus;
  rsd_compact_adder #(.Digits(Digits + 1)) u_outer (
    .a_i(low_i), .b_i(high_i), .carry_i(2'b00), .sum_o({outer_plus, outer_minus})
  );

  // Below, high is placed beside low instead of being added to it, which leaves no room for the
  // top digit of low. That digit has the weight of the carry terms, so it joins them here.
  logic [Half+2:0] mended_plus, mended_minus;
  rsd_compact_adder #(.Digits(Half + 2), .DigitsB(Half + 1)) u_mended (
    .a_i    (carry_terms_i),
    .b_i    ({middle_plus[Digits:Half], middle_minus[Digits:Half]}),
    .carry_i({low_plus[Digits], low_minus[Digits]}),
    .sum_o  ({mended_plus, mended_minus})
  );

  logic [2*Digits+7:0] inner;
  rsd_compact_adder #(.Digits(Digits + 3), .DigitsB(Digits + 2)) u_inner (
    .a_i    ({mended_plus, middle_plus[Half-1:0], mended_minus, middle_minus[Half-1:0]}),
    .b_i    ({outer_minus, outer_plus}),
    .carry_i(2'b00),
    .sum_o  (inner)
  );

  logic [Digits+Half+1:0] upper_plus, upper_minus;
  rsd_compact_adder #(.Digits(Digits + Half + 1), .DigitsB(Digits + 4)) u_upper (
    .a_i    ({high_plus, low_plus[Half+:Half], high_minus, low_minus[Half+:Half]}),
    .b_i    (inner),
    .carry_i(2'b00),
    .sum_o  ({upper_plus, upper_minus})
  );

  logic [4*Digits+1:0] product_d, product_q;
  rsd_fold #(.Digits(2 * Digits)) u_fold (
    .long_i ({upper_plus, low_plus[Half-1:0], upper_minus, low_minus[Half-1:0]}),
    .short_o(product_d)
  );

  always_ff @(posedge clk_i) product_q <= product_d;
  assign product_o = product_q;

endmodule
