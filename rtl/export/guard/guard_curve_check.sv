// The check for a curve over either kind of field. Hold the operands from start_i until done_o.
module guard_curve_check #(
  parameter int         M       = 5,
  parameter bit         IsPrime = 1'b0,
  parameter logic [M:0] Modulus = 6'b100101  // the field's polynomial, or its prime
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

  if (IsPrime) begin : gen_prime
    guard_prime_check #(.M(M), .Prime(Modulus[M-1:0])) u_check (.*);
  end else begin : gen_binary
    guard_binary_check #(.M(M), .Poly(Modulus)) u_check (.*);
  end

endmodule
