// The multiplexer in front of one operand or one working register. Combinational.
//
// It is offered every value that comes earlier in the datapath, but has wires only to those that
// the program routes through it. Wires names them, and select_i picks from that list.
module ladder_mux #(
  parameter int M = 113,
  // How many values are offered. They are the first of ladder_program_pkg::source_e, in its order.
  parameter int Sources = 1,
  // A row of one of ladder_program_pkg's tables of wires.
  parameter logic [ladder_program_pkg::RowBits-1:0] Wires = '0
) (
  // The program leaves most sources unconnected, and a short list needs few select bits.
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic [Sources*M-1:0]                      sources_i,
  input  logic [ladder_program_pkg::SelectBits-1:0] select_i,
  /* verilator lint_on UNUSEDSIGNAL */
  output logic [M-1:0]                              value_o
);

  localparam int Bits = ladder_program_pkg::SourceBits;

  function automatic int count_ways(logic [ladder_program_pkg::RowBits-1:0] row);
    count_ways = 0;
    for (int way = 0; way < ladder_program_pkg::MaxWays; way++) begin
      if (row[way*Bits+:Bits] != ladder_program_pkg::None) count_ways = way + 1;
    end
  endfunction

  localparam int Ways = count_ways(Wires);
  localparam int Levels = $clog2(Ways);

  for (genvar way = 0; way < Ways; way++) begin : gen_way
    localparam logic [Bits-1:0] Source = Wires[way*Bits+:Bits];
    logic [M-1:0] value;

    if (Source == ladder_program_pkg::Zero) begin : gen_zero
      assign value = '0;
    end else if (Source == ladder_program_pkg::One) begin : gen_one
      assign value = M'(1);
    end else if (32'(Source) < Sources) begin : gen_wire
      assign value = sources_i[Source*M+:M];
    end else begin : gen_bad_source
      $error("ladder_mux: the program routes a value backwards through the datapath");
    end
  end

  // A binary tree, two levels of which fill one 6-input LUT. A node stands for 2^level ways.
  for (genvar level = 0; level <= Levels; level++) begin : gen_level
    for (genvar node = 0; node * 2 ** level < Ways; node++) begin : gen_node
      logic [M-1:0] value;

      if (level == 0) begin : gen_leaf
        assign value = gen_way[node].value;
      end else if ((2 * node + 1) * 2 ** (level - 1) < Ways) begin : gen_pair
        assign value = select_i[level-1] ? gen_level[level-1].gen_node[2*node+1].value
                                         : gen_level[level-1].gen_node[2*node].value;
      end else begin : gen_single
        assign value = gen_level[level-1].gen_node[2*node].value;
      end
    end
  end

  assign value_o = gen_level[Levels].gen_node[0].value;

endmodule
