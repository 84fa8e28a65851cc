// The leaf of the Karatsuba recursion: the 9-digit product of two 4-digit numbers, in one cycle.
module rsd_schoolbook (
  input  logic        clk_i,
  input  logic [7:0]  x_i,
  input  logic [7:0]  y_i,
  output logic [17:0] product_o
);

  // x times each half of y. The lowest digit of a row has nothing to be added to it.
  for (genvar half = 0; half < 2; half++) begin : gen_half
    logic [7:0] lower_row, upper_row;
    logic [9:0] overlap;
    logic [5:0] plus, minus;

    rsd_scale #(.Digits(4)) u_lower_row (
      .number_i(x_i), .digit_i({y_i[4+2*half], y_i[2*half]}), .product_o(lower_row)
    );
    rsd_scale #(.Digits(4)) u_upper_row (
      .number_i(x_i), .digit_i({y_i[5+2*half], y_i[1+2*half]}), .product_o(upper_row)
    );
    rsd_compact_adder #(.Digits(4), .DigitsB(3)) u_rows (
      .a_i(upper_row), .b_i({lower_row[7:5], lower_row[3:1]}), .carry_i(2'b00), .sum_o(overlap)
    );
    assign plus  = {overlap[9:5], lower_row[4]};
    assign minus = {overlap[4:0], lower_row[0]};
  end

  logic [13:0] upper;
  rsd_compact_adder #(.Digits(6), .DigitsB(4)) u_halves (
    .a_i    ({gen_half[1].plus, gen_half[1].minus}),
    .b_i    ({gen_half[0].plus[5:2], gen_half[0].minus[5:2]}),
    .carry_i(2'b00),
    .sum_o  (upper)
  );

  logic [17:0] product_q;
  always_ff @(posedge clk_i) begin
    product_q <= {upper[13:7], gen_half[0].plus[1:0], upper[6:0], gen_half[0].minus[1:0]};
  end
  assign product_o = product_q;

endmodule
