// A register bank with two combinational read ports and one write port. Address 0 is word 1, as
// the listing counts: RA1. That word, a coordinate of the point Q, is also always on first_o.
module quad_bank #(
  parameter int M = 233,
  parameter int Words = 4
) (
  input  logic         clk_i,
  input  logic [1:0]   read0_i,
  input  logic [1:0]   read1_i,
  input  logic         write_i,
  input  logic [1:0]   address_i,
  input  logic [M-1:0] data_i,
  output logic [M-1:0] port0_o,
  output logic [M-1:0] port1_o,
  output logic [M-1:0] first_o
);

  if (Words < 1 || Words > 4) begin : gen_bad_size
    $error("quad_bank: a bank has 1 to 4 words");
  end

  logic [4*M-1:0] words;

  for (genvar i = 1; i <= Words; i++) begin : gen_word
    logic [M-1:0] value_q;
    always_ff @(posedge clk_i) if (write_i && address_i == 2'(i - 1)) value_q <= data_i;
    assign words[(i-1)*M+:M] = value_q;
  end

  // An address without a word repeats a lower one, which costs no logic.
  for (genvar i = Words; i < 4; i++) begin : gen_absent
    localparam int Repeated = i % Words + 1;
    assign words[i*M+:M] = gen_word[Repeated].value_q;
  end

  function automatic logic [M-1:0] read(input logic [4*M-1:0] from, input logic [1:0] address);
    read = address[1] ? (address[0] ? from[3*M+:M] : from[2*M+:M])
                      : (address[0] ? from[M+:M] : from[0+:M]);
  endfunction

  assign port0_o = read(words, read0_i);
  assign port1_o = read(words, read1_i);
  assign first_o = words[M-1:0];

endmodule
