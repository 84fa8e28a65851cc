// The precomputed points of a window split on a generic curve: 2^(p * Window) * P for processor p.
// A run overwrites the processors' own copies, so a fixed base point needs this lasting one.
//
// Fill it once, with two writes for each processor in turn: WordX, then WordY or WordInfinity.
// Writing WordScalar then hands the points out, in 2 * Processors cycles. At all other times the
// host's writes pass through to the processors.
module fap_point_table #(
    parameter int Bits = 163,
    parameter int Processors = 2
) (
    input  logic                            clk_i,
    input  logic                            rst_ni,
    input  logic                            write_i,       // the host writes to the table
    input  logic           [Processors-1:0] host_write_i,  // or to these processors
    input  fap_pkg::word_e                  word_i,
    input  logic           [      Bits-1:0] data_i,
    output logic                            busy_o,
    output logic           [Processors-1:0] write_o,
    output fap_pkg::word_e                  word_o,
    output logic           [      Bits-1:0] data_o
);

  localparam int Entries = 2 * Processors;
  localparam int EntryBits = $clog2(Entries);

  logic [Bits:0] entries_q[Entries];  // a coordinate, below a bit for the point at infinity
  logic [EntryBits-1:0] entry_q;
  logic handing_out_q, at_infinity, append, last, stored_infinity;
  logic [Bits-1:0] stored_data;

  assign at_infinity = word_i == fap_pkg::WordInfinity;
  assign append = write_i && !handing_out_q &&
      (word_i == fap_pkg::WordX || word_i == fap_pkg::WordY || at_infinity);
  assign last = entry_q == EntryBits'(Entries - 1);

  always_ff @(posedge clk_i) begin
    if (append) entries_q[entry_q] <= {at_infinity, data_i};
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      handing_out_q <= 1'b0;
      entry_q <= '0;
    end else if (append || handing_out_q) begin
      handing_out_q <= handing_out_q && !last;
      entry_q <= last ? '0 : entry_q + 1'b1;
    end else if (write_i && word_i == fap_pkg::WordScalar) begin
      handing_out_q <= 1'b1;
      entry_q <= '0;
    end
  end

  assign {stored_infinity, stored_data} = entries_q[entry_q];

  always_comb begin
    if (!handing_out_q) word_o = word_i;
    else if (stored_infinity) word_o = fap_pkg::WordInfinity;
    else if (entry_q[0]) word_o = fap_pkg::WordY;
    else word_o = fap_pkg::WordX;
  end

  assign busy_o  = handing_out_q;
  assign write_o = handing_out_q ? Processors'(1) << (entry_q >> 1) : host_write_i;
  assign data_o  = handing_out_q ? stored_data : data_i;

endmodule
