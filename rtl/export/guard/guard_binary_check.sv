// Whether (x, y) lies on y^2 + xy = x^3 + ax^2 + b over GF(2^M), in polynomial basis.
//
// It forms y * (y + x) + x^2 * (x + a) by Horner's rule, a bit of y and of x^2 in each cycle. The
// square needs no logic: unreduced, it is x with a zero between any two bits.
//
// Hold the operands from start_i until done_o, which is high for one cycle, 2 M + 2 cycles later.
module guard_binary_check #(
  parameter int         M    = 5,
  parameter logic [M:0] Poly = 6'b100101
) (
  input  logic         clk_i,
  input  logic         rst_ni,
  input  logic         start_i,
  input  logic [M-1:0] x_i,
  input  logic [M-1:0] y_i,
  input  logic [M-1:0] a_i,
  input  logic [M-1:0] b_i,
  output logic         done_o,
  output logic         on_curve_o  // with done_o
);

  localparam int IndexBits = $clog2(M);

  logic [IndexBits:0] power_q;  // of the two bits that are being picked
  logic picking_q, adding_q, comparing_q, square_bit_q, y_bit_q;
  logic [M-1:0] sum_q, shifted;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {picking_q, adding_q, comparing_q, done_o} <= '0;
    end else begin
      picking_q   <= start_i || (picking_q && power_q != '0);
      adding_q    <= picking_q;
      comparing_q <= adding_q && !picking_q;
      done_o      <= comparing_q;
    end
  end

  assign shifted = (sum_q << 1) ^ (sum_q[M-1] ? Poly[M-1:0] : '0);

  always_ff @(posedge clk_i) begin
    power_q      <= picking_q && power_q != '0 ? power_q - 1'b1 : (IndexBits + 1)'(2 * M - 2);
    square_bit_q <= !power_q[0] && x_i[power_q[IndexBits:1]];
    y_bit_q      <= 32'(power_q) < M && y_i[power_q[IndexBits-1:0]];
    if (!adding_q) sum_q <= '0;
    else sum_q <= shifted ^ (square_bit_q ? x_i ^ a_i : '0) ^ (y_bit_q ? y_i ^ x_i : '0);
    on_curve_o <= sum_q == b_i;
  end

endmodule
