// The host's 16 field elements, a byte at a time: one write port, and two combinational read ports.
//
// The second is for the pins. Its byte must reach them within the cycle in which they give their
// address, and a word and then a byte of it take too long to pick. So the four places that can hold
// the result have copies, which are addressed by byte alone.
module ffcp_memory #(
  parameter int Bytes    = 15,
  parameter int ByteBits = 4
) (
  input  logic                clk_i,

  input  logic                write_i,
  input  logic [         3:0] write_place_i,
  input  logic [ByteBits-1:0] byte_i,     // of the write, and of the result
  input  logic [         7:0] data_i,

  input  logic [         3:0] read_place_i,
  input  logic [ByteBits-1:0] read_byte_i,
  output logic [         7:0] data_o,

  input  logic                negated_i,  // k·P = -P, where the formulas fail: it is (x, x + y)
  output logic [         7:0] result_x_o,
  output logic [         7:0] result_y_o
);

  logic [8*Bytes-1:0] words_q[16];

  // One write port with an enable for each byte, which an FPGA builds from distributed RAM.
  always_ff @(posedge clk_i) begin
    for (int n = 0; n < Bytes; n++) begin
      if (write_i && byte_i == ByteBits'(n)) words_q[write_place_i][8*n+:8] <= data_i;
    end
  end

  // A value of one byte may be read in the very cycle that writes it.
  logic overtaken;
  assign overtaken = Bytes == 1 && write_i && write_place_i == read_place_i;
  assign data_o    = overtaken ? data_i : 8'(words_q[read_place_i] >> 8 * read_byte_i);

  localparam logic [15:0] Copied = {
    ffcp_program_pkg::PlaceNy, ffcp_program_pkg::PlaceX,
    ffcp_program_pkg::PlaceQy, ffcp_program_pkg::PlaceQx
  };

  logic [31:0] copies;

  for (genvar n = 0; n < 4; n++) begin : gen_copy
    ffcp_byte_memory #(.ByteBits(ByteBits)) u_copy (
      .clk_i, .write_i(write_i && write_place_i == Copied[4*n+:4]),
      .write_byte_i(byte_i), .read_byte_i(byte_i), .data_i, .data_o(copies[8*n+:8])
    );
  end

  assign {result_y_o, result_x_o} = negated_i ? copies[31:16] : copies[15:0];

endmodule
