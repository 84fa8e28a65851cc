// Changes a field element between polynomial basis and the normal basis of beta, a bit a cycle:
// result_o is ready Bits cycles after start_i, and holds until the next start.
//
// A change of basis is a dense matrix, but squaring gives it away one row or column at a time:
//
//   to polynomial   a = sum of a_i * beta^(2^i), so by Horner's rule: sum <= sum^2 + a_i * beta
//   to normal       squaring rotates the normal coordinates, so each in turn becomes the top
//                   one, which is the parity of a fixed set of polynomial coefficients
module basis_converter (
    input  logic                              clk_i,
    input  logic                              rst_ni,
    input  logic                              start_i,
    input  logic                              to_normal_i,  // with start_i: the direction
    input  logic [normal_basis_pkg::Bits-1:0] value_i,
    output logic                              busy_o,
    output logic [normal_basis_pkg::Bits-1:0] result_o
);

  localparam int Bits = normal_basis_pkg::Bits;
  localparam int CountBits = $clog2(Bits + 1);

  logic [Bits-1:0] polynomial_q, normal_q, square;
  logic [CountBits-1:0] steps_left_q;
  logic to_normal_q, add_beta, top_coordinate;

  field_square #(
      .M   (Bits),
      .Poly(normal_basis_pkg::Poly)
  ) u_square (
      .a_i     (polynomial_q),
      .square_o(square)
  );

  assign add_beta = !to_normal_q && normal_q[Bits-1];
  assign top_coordinate = ^(polynomial_q & normal_basis_pkg::TopCoordinateTerms);

  // The normal coordinates leave at the top, or arrive at the bottom: one shift serves both ways.
  always_ff @(posedge clk_i) begin
    if (start_i) begin
      to_normal_q  <= to_normal_i;
      polynomial_q <= to_normal_i ? value_i : '0;
      normal_q     <= value_i;
    end else if (busy_o) begin
      polynomial_q <= add_beta ? square ^ normal_basis_pkg::Beta : square;
      normal_q     <= {normal_q[Bits-2:0], top_coordinate};
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) steps_left_q <= '0;
    else if (start_i) steps_left_q <= CountBits'(Bits);
    else if (busy_o) steps_left_q <= steps_left_q - 1'b1;
  end

  assign busy_o   = steps_left_q != '0;
  assign result_o = to_normal_q ? normal_q : polynomial_q;

endmodule
