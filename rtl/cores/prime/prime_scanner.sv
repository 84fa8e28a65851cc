// Hands out the bits of a scalar from the top, and for a signature those of a second one. The
// scalars stay in the RAM. Which word is read follows from the bit's index, never from its value.
//
// With Clamps, the scalar is taken as RFC 7748 has it: its top bit set, and its lowest three clear.
module prime_scanner #(
  parameter int M      = 256,
  parameter int Width  = 64,
  parameter int Clamps = 0
) (
  input  logic             clk_i,
  input  logic             rst_ni,
  input  logic             restart_i,  // goes to just above the top bit, where the bit reads 1
  input  logic             advance_i,
  output logic [2:0]       word_o,     // the word that holds the bit
  output logic             last_o,

  input  logic             take_i,     // that word has arrived
  input  logic [Width-1:0] first_i,
  input  logic [Width-1:0] second_i,
  output logic [2:0]       flags_o     // as in prime_pkg::flag_e
);

  localparam int IndexBits = $clog2(M + 1);
  localparam int PlaceBits = $clog2(Width);

  logic [IndexBits-1:0] index_q;
  logic [PlaceBits-1:0] place_q;  // index_q = word_q * Width + place_q
  logic [2:0] word_q;
  logic bit_d, bit_q, swap_q, second_bit_q;

  always_comb begin
    bit_d = first_i[place_q];
    if (Clamps != 0 && 32'(index_q) == M - 1) bit_d = 1'b1;
    if (Clamps != 0 && 32'(index_q) < 3) bit_d = 1'b0;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {index_q, place_q, word_q, bit_q, swap_q, second_bit_q} <= '0;
    end else if (restart_i) begin
      index_q <= IndexBits'(M);
      place_q <= PlaceBits'(M % Width);
      word_q  <= 3'(M / Width);
      bit_q   <= 1'b1;
    end else begin
      if (advance_i) begin
        index_q <= index_q - 1'b1;
        place_q <= place_q == '0 ? PlaceBits'(Width - 1) : place_q - 1'b1;
        if (place_q == '0) word_q <= word_q - 1'b1;
      end
      if (take_i) begin
        bit_q        <= bit_d;
        swap_q       <= bit_d != bit_q;
        second_bit_q <= second_i[place_q];
      end
    end
  end

  assign word_o  = word_q;
  assign last_o  = index_q == '0;
  assign flags_o = {second_bit_q, swap_q, bit_q};

endmodule
