// The sum, in GF(2^M), of the terms that enables_i picks. Combinational.
//
// This is a multiplexer and an adder in one. Only the terms that the program ever picks for this
// sum (quad_program_pkg::Wired) get wires.
module quad_sum #(
  parameter int M = 233,
  // Which sum of quad_pkg this is.
  parameter int Sum = 0,
  // How many of quad_pkg's terms exist at this point of the datapath.
  parameter int Offered = 1
) (
  // Most terms are not wired.
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic [Offered*M-1:0]       terms_i,
  input  logic [quad_pkg::Terms-1:0] enables_i,
  /* verilator lint_on UNUSEDSIGNAL */
  output logic [M-1:0]               sum_o
);

  localparam logic [quad_pkg::Terms-1:0] Wired =
      quad_program_pkg::Wired[Sum*quad_pkg::Terms+:quad_pkg::Terms];

  logic one;
  assign one = Wired[quad_pkg::TermOne] && enables_i[quad_pkg::TermOne];

  always_comb begin
    sum_o = M'(one);
    for (int term = 0; term < Offered; term++) begin
      if (Wired[term] && enables_i[term]) sum_o = sum_o ^ terms_i[term*M+:M];
    end
  end

endmodule
