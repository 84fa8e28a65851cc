// The scalars' way to the processors on a Koblitz curve: converters, and a digit stack for each
// processor.
//
// Without a split, converter c serves processors c, c + Converters, and so on, one at a time.
// With a split, one converter recodes one scalar and a dealer shares out its digits.
// A scalar that is written while its converter is busy is ignored.
module fap_recoder #(
    parameter int Bits = 163,
    parameter int CurveA = 1,
    parameter int Processors = 1,
    parameter int Converters = 1,
    parameter int Split = 0,
    parameter int GapBits = 8
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic [Processors-1:0] write_i,   // the processors that scalar_i is for
    input  logic [      Bits-1:0] scalar_i,
    output logic                  busy_o,

    input  logic [        Processors-1:0] pop_i,
    output logic [        Processors-1:0] empty_o,
    output logic [        Processors-1:0] negative_o,
    output logic [Processors*GapBits-1:0] gap_o
);

  localparam int Window = (Bits + Processors - 1) / Processors;
  // A tau-NAF has up to 8 more digits than the field has bits, and no two neighbours are non-zero.
  localparam int MostNonzero = (Bits + 8 + 1) / 2;
  localparam int Depth =
      Split == fap_pkg::SplitCyclic ? (MostNonzero + Processors - 1) / Processors :
      Split == fap_pkg::SplitWindow ? (Window + 8 + 1) / 2 : MostNonzero;

  if (Converters < 1 || Converters > (Split == fap_pkg::SplitNone ? Processors : 1))
  begin : gen_illegal
    $error("fap_recoder needs at least one converter, and no more than there are scalars");
  end

  logic [Converters-1:0] start, busy, valid, nonzero, negative;
  logic [Processors-1:0] owner;  // whose digit its converter gives in this cycle

  always_comb begin
    start = '0;
    for (int p = 0; p < Processors; p++) begin
      if (write_i[p] && !busy[p%Converters]) start[p%Converters] = 1'b1;
    end
  end

  for (genvar c = 0; c < Converters; c++) begin : gen_converter
    tau_converter #(
        .Bits  (Bits),
        .CurveA(CurveA)
    ) u_converter (
        .clk_i,
        .rst_ni,
        .start_i   (start[c]),
        .scalar_i,
        .busy_o    (busy[c]),
        .valid_o   (valid[c]),
        .nonzero_o (nonzero[c]),
        .negative_o(negative[c])
    );
  end

  if (Split == fap_pkg::SplitNone) begin : gen_whole
    logic [Processors-1:0] served_q;
    always_ff @(posedge clk_i) begin
      for (int p = 0; p < Processors; p++) begin
        if (start[p%Converters]) served_q[p] <= write_i[p];
      end
    end
    assign owner = served_q;
  end else begin : gen_split
    fap_dealer #(
        .Processors(Processors),
        .Split(Split),
        .Window(Window)
    ) u_dealer (
        .clk_i,
        .start_i  (start[0]),
        .valid_i  (valid[0]),
        .nonzero_i(nonzero[0]),
        .owner_o  (owner)
    );
  end

  for (genvar p = 0; p < Processors; p++) begin : gen_share
    localparam int Converter = p % Converters;

    fap_digit_stack #(
        .Depth  (Depth),
        .GapBits(GapBits)
    ) u_stack (
        .clk_i,
        .rst_ni,
        .clear_i   (start[Converter] && write_i[p]),
        .advance_i (valid[Converter]),
        .push_i    (nonzero[Converter] && owner[p]),
        .negative_i(negative[Converter]),
        .pop_i     (pop_i[p]),
        .empty_o   (empty_o[p]),
        .negative_o(negative_o[p]),
        .gap_o     (gap_o[p*GapBits+:GapBits])
    );
  end

  assign busy_o = busy != '0;

endmodule
