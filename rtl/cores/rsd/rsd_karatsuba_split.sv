// The first half of a Karatsuba level: from two numbers, the operands of three half-size products.
//
// Unlike a sum of polynomials, low + high is a digit longer than its parts: S + C * 2^Half. Only S
// goes to the middle multiplier, so that all three are of one size. What the carry digits C add
// to the middle product is worked out here:
//   carry_terms = Cy * Sx + Cx * (Sy + Cy * 2^Half), of weight 2^Half.
// The operands take one cycle. carry_terms_o comes later, together with the three products.
module rsd_karatsuba_split #(
  parameter  int Digits = 8,
  localparam int Half   = Digits / 2
) (
  input  logic                clk_i,
  input  logic [2*Digits-1:0] x_i,
  input  logic [2*Digits-1:0] y_i,
  output logic [2*Half-1:0]   x_low_o,
  output logic [2*Half-1:0]   y_low_o,
  output logic [2*Half-1:0]   x_high_o,
  output logic [2*Half-1:0]   y_high_o,
  output logic [2*Half-1:0]   x_sum_o,
  output logic [2*Half-1:0]   y_sum_o,
  output logic [2*Half+3:0]   carry_terms_o
);

  localparam int Wait = rsd_pkg::karatsuba_latency(Half);
  localparam int TermBits = 2 * Half + 4;

  logic [2*Half-1:0] x_low_d, y_low_d, x_high_d, y_high_d, x_low_q, y_low_q, x_high_q, y_high_q;
  logic [2*Half+1:0] x_sum_d, y_sum_d, x_sum_q, y_sum_q;

  assign x_low_d  = {x_i[Digits+:Half], x_i[0+:Half]};
  assign y_low_d  = {y_i[Digits+:Half], y_i[0+:Half]};
  assign x_high_d = {x_i[Digits+Half+:Half], x_i[Half+:Half]};
  assign y_high_d = {y_i[Digits+Half+:Half], y_i[Half+:Half]};

  rsd_compact_adder #(.Digits(Half)) u_x_sum (
    .a_i(x_low_d), .b_i(x_high_d), .carry_i(2'b00), .sum_o(x_sum_d)
  );
  rsd_compact_adder #(.Digits(Half)) u_y_sum (
    .a_i(y_low_d), .b_i(y_high_d), .carry_i(2'b00), .sum_o(y_sum_d)
  );

  always_ff @(posedge clk_i) begin
    x_low_q  <= x_low_d;
    y_low_q  <= y_low_d;
    x_high_q <= x_high_d;
    y_high_q <= y_high_d;
    x_sum_q  <= x_sum_d;
    y_sum_q  <= y_sum_d;
  end

  assign x_low_o  = x_low_q;
  assign y_low_o  = y_low_q;
  assign x_high_o = x_high_q;
  assign y_high_o = y_high_q;
  assign x_sum_o  = {x_sum_q[Half+1+:Half], x_sum_q[0+:Half]};
  assign y_sum_o  = {y_sum_q[Half+1+:Half], y_sum_q[0+:Half]};

  logic [2*Half-1:0] by_y_carry;
  logic [2*Half+1:0] by_x_carry;
  logic [TermBits-1:0] carry_terms;

  rsd_scale #(.Digits(Half)) u_by_y_carry (
    .number_i(x_sum_o), .digit_i({y_sum_q[2*Half+1], y_sum_q[Half]}), .product_o(by_y_carry)
  );
  rsd_scale #(.Digits(Half + 1)) u_by_x_carry (
    .number_i(y_sum_q), .digit_i({x_sum_q[2*Half+1], x_sum_q[Half]}), .product_o(by_x_carry)
  );
  rsd_compact_adder #(.Digits(Half + 1), .DigitsB(Half)) u_carry_terms (
    .a_i(by_x_carry), .b_i(by_y_carry), .carry_i(2'b00), .sum_o(carry_terms)
  );

  logic [Wait*TermBits-1:0] waiting_q;
  always_ff @(posedge clk_i) waiting_q <= (Wait * TermBits)'({waiting_q, carry_terms});
  assign carry_terms_o = waiting_q[(Wait-1)*TermBits+:TermBits];

endmodule
