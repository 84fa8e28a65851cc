// A processor's field elements: a RAM with two read ports and one write port.
// Reading is combinational, and a written word can be read from the next cycle on.
module fap_storage #(
    parameter int Bits  = 163,
    parameter int Words = 32
) (
    input  logic                                    clk_i,
    input  logic [fap_program_pkg::AddressBits-1:0] address_a_i,
    input  logic [fap_program_pkg::AddressBits-1:0] address_b_i,
    output logic [                        Bits-1:0] a_o,
    output logic [                        Bits-1:0] b_o,
    input  logic                                    write_i,
    input  logic [fap_program_pkg::AddressBits-1:0] write_address_i,
    input  logic [                        Bits-1:0] write_data_i
);

  localparam int IndexBits = $clog2(Words);

  if (IndexBits > fap_program_pkg::AddressBits) begin : gen_illegal
    $error("fap_storage has more words than addresses");
  end

  // A program that needs at most 16 words never sets the top bit of an address.
  logic unused_address_bits;
  assign unused_address_bits = ^{address_a_i, address_b_i, write_address_i};

  logic [Bits-1:0] words_q[Words];

  always_ff @(posedge clk_i) begin
    if (write_i) words_q[IndexBits'(write_address_i)] <= write_data_i;
  end

  assign a_o = words_q[IndexBits'(address_a_i)];
  assign b_o = words_q[IndexBits'(address_b_i)];

endmodule
