// The registers, in RAM, and the curve's constants, in ROM. A word of each of two sources arrives
// two cycles after it is asked for: a RAM's output is slow, so it gets a cycle of its own.
module prime_storage #(
  parameter int Width      = 64,
  parameter int Segments   = 4,
  parameter int InBlockRam = 0
) (
  input  logic               clk_i,

  input  logic               write_i,
  input  logic [5:0]         target_i,
  input  logic [2:0]         written_word_i,
  input  logic [Width-1:0]   value_i,

  input  prime_pkg::source_t a_i,
  input  prime_pkg::source_t b_i,
  input  logic [2:0]         word_i,
  output logic [Width-1:0]   a_o,
  output logic [Width-1:0]   b_o
);

  localparam int RegisterBits = prime_program_pkg::RegisterBits;
  localparam int WordBits = $clog2(Segments);

  logic [Width-1:0] stored_a, stored_b, constant_a, constant_b, a_q, b_q;
  prime_pkg::source_t source_a_q, source_b_q;
  logic [2:0] word_q;

  prime_ram #(.Width(Width), .AddressBits(RegisterBits + WordBits), .InBlocks(InBlockRam)) u_ram (
    .clk_i, .write_i, .value_i,
    .write_address_i({target_i[RegisterBits-1:0], written_word_i[WordBits-1:0]}),
    .a_address_i    ({a_i.index[RegisterBits-1:0], word_i[WordBits-1:0]}),
    .b_address_i    ({b_i.index[RegisterBits-1:0], word_i[WordBits-1:0]}),
    .a_o            (stored_a),
    .b_o            (stored_b)
  );

  localparam int ConstantBits = prime_program_pkg::ConstantBits;

  prime_constants u_constant_a (
    .address_i({source_a_q.index[ConstantBits-1:0], word_q[WordBits-1:0]}), .value_o(constant_a)
  );
  prime_constants u_constant_b (
    .address_i({source_b_q.index[ConstantBits-1:0], word_q[WordBits-1:0]}), .value_o(constant_b)
  );

  always_ff @(posedge clk_i) begin
    {source_a_q, source_b_q, word_q} <= {a_i, b_i, word_i};
    a_q <= source_a_q.is_constant ? constant_a : stored_a;
    b_q <= source_b_q.is_constant ? constant_b : stored_b;
  end

  // The numbers have room for the largest design.
  logic unused_bits;
  assign unused_bits = ^{target_i, written_word_i, word_q, source_a_q, source_b_q};

  assign a_o = a_q;
  assign b_o = b_q;

endmodule
