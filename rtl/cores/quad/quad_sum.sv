// The sum, in GF(2^M), of the terms that enables_i picks. Combinational.
//
// This is a multiplexer and an adder in one. Only the terms that the program ever picks for this
// sum get wires. Wired and enables_i are sets of quad_program_pkg::term_e.
module quad_sum #(
  parameter int M = 113,
  // How many of the terms exist at this point of the datapath.
  parameter int Offered = 1,
  parameter logic [quad_program_pkg::Terms-1:0] Wired = '0
) (
  // Most terms are not wired.
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic [Offered*M-1:0]               terms_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  logic [quad_program_pkg::Terms-1:0] enables_i,
  output logic [M-1:0]                       sum_o
);

  logic one;
  assign one = (Wired & enables_i & quad_program_pkg::One) != '0;

  always_comb begin
    sum_o = M'(one);
    for (int term = 0; term < Offered; term++) begin
      if (Wired[term] && enables_i[term]) sum_o = sum_o ^ terms_i[term*M+:M];
    end
  end

endmodule
