// The multiplexer in front of one operand or one working register.
//
// It is offered every value that comes earlier in the datapath, but has wires only to those that
// the program routes through it. Wires names them. In a cycle with load_i, select_i picks from that
// list for the cycles that follow; from sources_i to value_o there is no register.
//
// Each way has a flip-flop of its own that lets it through. A selection in binary would have to
// reach several gates for every bit, and pass a level of logic for every doubling of the ways.
module ladder_mux #(
  parameter int M = 113,
  // How many values are offered. They are the first of ladder_program_pkg::source_e, in its order.
  parameter int Sources = 1,
  // A row of one of ladder_program_pkg's tables of wires.
  parameter logic [ladder_program_pkg::RowBits-1:0] Wires = '0
) (
  // The program leaves most sources unconnected, and a single way needs no selection.
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic                                      clk_i,
  input  logic                                      load_i,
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

  for (genvar way = 0; way < Ways; way++) begin : gen_way
    localparam logic [Bits-1:0] Source = Wires[way*Bits+:Bits];
    logic [M-1:0] value;
    logic [M-1:0] chosen;  // the selected value, if it is this one or an earlier one

    if (Source == ladder_program_pkg::Zero) begin : gen_zero
      assign value = '0;
    end else if (Source == ladder_program_pkg::One) begin : gen_one
      assign value = M'(1);
    end else if (32'(Source) < Sources) begin : gen_wire
      assign value = sources_i[Source*M+:M];
    end else begin : gen_bad_source
      $error("ladder_mux: the program routes a value backwards through the datapath");
    end

    if (Ways == 1) begin : gen_only
      assign chosen = value;
    end else begin : gen_gate
      logic open_q;
      always_ff @(posedge clk_i)
        if (load_i) open_q <= $clog2(Ways)'(select_i) == $clog2(Ways)'(way);

      if (way == 0) begin : gen_first
        assign chosen = open_q ? value : '0;
      end else begin : gen_later
        assign chosen = gen_way[way-1].chosen | (open_q ? value : '0);
      end
    end
  end

  assign value_o = gen_way[Ways-1].chosen;

endmodule
