// A RAM with one write port and two read ports. A word arrives in the cycle after its address.
// The scheduler never reads a word in the cycle that writes it, so that case needs no logic.
module prime_ram #(
  parameter int Width       = 64,
  parameter int AddressBits = 7,
  /* verilator lint_off UNUSEDPARAM */  // only synthesis reads attributes
  parameter int InBlocks    = 0
  /* verilator lint_on UNUSEDPARAM */
) (
  input  logic                   clk_i,
  input  logic                   write_i,
  input  logic [AddressBits-1:0] write_address_i,
  input  logic [Width-1:0]       value_i,
  input  logic [AddressBits-1:0] a_address_i,
  input  logic [AddressBits-1:0] b_address_i,
  output logic [Width-1:0]       a_o,
  output logic [Width-1:0]       b_o
);

  (* no_rw_check, ram_style = InBlocks != 0 ? "block" : "distributed" *)
  logic [Width-1:0] words_q[2**AddressBits];

  always_ff @(posedge clk_i) begin
    if (write_i) words_q[write_address_i] <= value_i;
    a_o <= words_q[a_address_i];
    b_o <= words_q[b_address_i];
  end

endmodule
