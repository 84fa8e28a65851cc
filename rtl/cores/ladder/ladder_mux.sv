// The multiplexer in front of one operand or one working register. Combinational.
//
// It is offered every value that comes earlier in the datapath, but has wires only to those that
// the program routes through it: ladder_program_pkg::Wiring lists them, and select_i picks from
// that list.
module ladder_mux #(
  parameter int M = 163,
  // Which multiplexer of the program this is.
  parameter int Mux = 0,
  parameter int Sources = 1
) (
  // The program leaves most sources unconnected, and a short list needs few select bits.
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic [Sources*M-1:0]                      sources_i,
  input  logic [ladder_program_pkg::SelectBits-1:0] select_i,
  /* verilator lint_on UNUSEDSIGNAL */
  output logic [M-1:0]                              value_o
);

  localparam int Bits = ladder_pkg::SourceBits;
  localparam int Ways = 32'(ladder_program_pkg::Ways[Mux*Bits+:Bits]);

  logic [Ways*M-1:0] ways, tree;

  for (genvar way = 0; way < Ways; way++) begin : gen_way
    localparam logic [Bits-1:0] Source =
        ladder_program_pkg::Wiring[(Mux*ladder_program_pkg::MaxWays+way)*Bits+:Bits];

    if (Source == ladder_pkg::SourceZero) begin : gen_zero
      assign ways[way*M+:M] = '0;
    end else if (Source == ladder_pkg::SourceOne) begin : gen_one
      assign ways[way*M+:M] = M'(1);
    end else if (32'(Source) < Sources) begin : gen_wire
      assign ways[way*M+:M] = sources_i[Source*M+:M];
    end else begin : gen_bad_source
      $error("ladder_mux: the program routes a value backwards through the datapath");
    end
  end

  // A binary tree, two levels of which fill one 6-input LUT. Each select bit halves the field.
  always_comb begin
    tree = ways;
    for (int level = 0; level < $clog2(Ways); level++) begin
      for (int way = 0; way + (1 << level) < Ways; way += 2 << level) begin
        if (select_i[level]) tree[way*M+:M] = tree[(way+(1<<level))*M+:M];
      end
    end
    value_o = tree[M-1:0];
  end

endmodule
