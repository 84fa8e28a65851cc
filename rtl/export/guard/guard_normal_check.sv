// Whether (x, y) lies on y^2 + xy = x^3 + ax^2 + b, in the normal basis of normal_basis_pkg.
//
// A bit-serial multiplier forms y * (y + x), and then x^2 * (x + a), whose square is a rotation.
// Hold the operands from start_i until done_o, which is high for one cycle, 2 Bits + 5 cycles later.
module guard_normal_check (
  input  logic                              clk_i,
  input  logic                              rst_ni,
  input  logic                              start_i,
  input  logic [normal_basis_pkg::Bits-1:0] x_i,
  input  logic [normal_basis_pkg::Bits-1:0] y_i,
  input  logic [normal_basis_pkg::Bits-1:0] a_i,
  input  logic [normal_basis_pkg::Bits-1:0] b_i,
  output logic                              done_o,
  output logic                              on_curve_o  // with done_o
);

  localparam int Bits = normal_basis_pkg::Bits;

  logic first_q, second_q;  // which product is under way
  logic busy, first_ends, second_ends;
  logic [Bits-1:0] product, wanted_q;

  assign first_ends  = first_q && !busy;
  assign second_ends = second_q && !busy;

  massey_omura #(.Digit(1), .Stages(2)) u_multiplier (
    .clk_i, .rst_ni,
    .start_i  (start_i || first_ends),
    .x_i      (first_q ? {x_i[Bits-2:0], x_i[Bits-1]} : y_i),
    .y_i      (x_i ^ (first_q ? a_i : y_i)),
    .busy_o   (busy),
    .product_o(product)
  );

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {first_q, second_q, done_o} <= '0;
    end else begin
      first_q  <= start_i || (first_q && busy);
      second_q <= first_ends || (second_q && busy);
      done_o   <= second_ends;
    end
  end

  always_ff @(posedge clk_i) begin
    if (first_q) wanted_q <= product ^ b_i;
    on_curve_o <= product == wanted_q;
  end

endmodule
