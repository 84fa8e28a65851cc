// The extended coprocessor's 16 field elements: two asynchronous read ports and one write port,
// which an FPGA builds from distributed RAM. There is no reset.
module ffcp_register_file #(
  parameter int M = 113
) (
  input  logic         clk_i,
  input  logic         write_i,
  input  logic [  3:0] destination_i,
  input  logic [M-1:0] value_i,
  input  logic [  3:0] source_a_i,
  input  logic [  3:0] source_b_i,
  output logic [M-1:0] a_o,
  output logic [M-1:0] b_o
);

  logic [M-1:0] registers_q[16];

  always_ff @(posedge clk_i) begin
    if (write_i) registers_q[destination_i] <= value_i;
  end

  assign a_o = registers_q[source_a_i];
  assign b_o = registers_q[source_b_i];

endmodule
