// One value, which is written and read a byte at a time. Reading is combinational.
// An FPGA builds it from distributed RAM. There is no reset.
module ffcp_byte_memory #(
  parameter int ByteBits = 4
) (
  input  logic                clk_i,
  input  logic                write_i,
  input  logic [ByteBits-1:0] write_byte_i,
  input  logic [         7:0] data_i,
  input  logic [ByteBits-1:0] read_byte_i,
  output logic [         7:0] data_o
);

  logic [7:0] bytes_q[2**ByteBits];

  always_ff @(posedge clk_i) begin
    if (write_i) bytes_q[write_byte_i] <= data_i;
  end

  assign data_o = bytes_q[read_byte_i];

endmodule
