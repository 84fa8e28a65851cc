// The recursive Karatsuba block: the integer x * y, not reduced, in 2 * Digits + 1 digits.
//
// It takes new operands in every cycle, and answers rsd_pkg::karatsuba_latency(Digits) cycles
// later: 5, 7 and 9 for 16, 32 and 64 digits.
module rsd_karatsuba #(
  parameter int Digits = 32
) (
  input  logic                clk_i,
  input  logic [2*Digits-1:0] x_i,
  input  logic [2*Digits-1:0] y_i,
  output logic [4*Digits+1:0] product_o
);

  if (Digits < 4 || Digits != 1 << $clog2(Digits)) begin : gen_bad_digits
    $error("Digits must be a power of two, at least 4");
  end else if (Digits == 4) begin : gen_leaf
    rsd_schoolbook u_leaf (.clk_i, .x_i, .y_i, .product_o);
  end else begin : gen_level
    localparam int Half = Digits / 2;

    logic [2*Half-1:0] x_low, y_low, x_high, y_high, x_sum, y_sum;
    logic [2*Half+3:0] carry_terms;
    logic [4*Half+1:0] low, high, middle;

    rsd_karatsuba_split #(.Digits(Digits)) u_split (
      .clk_i, .x_i, .y_i,
      .x_low_o(x_low), .x_high_o(x_high), .x_sum_o(x_sum),
      .y_low_o(y_low), .y_high_o(y_high), .y_sum_o(y_sum),
      .carry_terms_o(carry_terms)
    );

    rsd_karatsuba #(.Digits(Half)) u_low (.clk_i, .x_i(x_low), .y_i(y_low), .product_o(low));
    rsd_karatsuba #(.Digits(Half)) u_high (.clk_i, .x_i(x_high), .y_i(y_high), .product_o(high));
    rsd_karatsuba #(.Digits(Half)) u_middle (.clk_i, .x_i(x_sum), .y_i(y_sum), .product_o(middle));

    rsd_karatsuba_combine #(.Digits(Digits)) u_combine (
      .clk_i, .low_i(low), .high_i(high), .middle_i(middle), .carry_terms_i(carry_terms), .product_o
    );
  end

endmodule
