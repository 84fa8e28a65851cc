// The pattern stage and result register of a segment multiplier. In every cycle
//
//   result <- (result·x^Width, or result, or 0) + pattern(partial)   mod Poly
//
// This is Horner's rule in x^Width with the reduction interleaved, so M bits of register are
// enough. The sum is reduced as a whole, because with few segments the pattern alone is wider
// than the field.
module segment_result #(
  parameter int         M      = 113,
  parameter logic [M:0] Poly   = 114'h2_0000_0000_0000_0000_0000_0000_0201,
  parameter int         Width  = 23,  // bits in a segment
  parameter int         Places = 3    // positions in a pattern: 3, or 2 for two segments
) (
  input  logic               clk_i,
  input  logic [2*Width-2:0] partial_i,
  input  logic [        2:0] pattern_i,  // bit i: add the partial product, i segments up
  input  logic               keep_i,
  input  logic               shift_i,
  output logic [      M-1:0] result_o    // what the register holds after the coming edge
);

  localparam int PatternWidth = (Places + 1) * Width - 1;
  localparam int SumWidth     = PatternWidth > M + Width ? PatternWidth : M + Width;

  logic [PatternWidth-1:0] patterned;
  logic [SumWidth-1:0] sum;
  logic [M-1:0] result_d, result_q;

  always_comb begin
    patterned = '0;
    for (int place = 0; place < Places; place++) begin
      patterned ^= PatternWidth'(partial_i & {(2 * Width - 1){pattern_i[place]}}) << place * Width;
    end
  end

  assign sum = SumWidth'(result_q & {M{keep_i}}) ^ (SumWidth'(result_q & {M{shift_i}}) << Width) ^
      SumWidth'(patterned);

  field_reduce #(.M(M), .Poly(Poly), .Width(SumWidth)) u_reduce (
    .value_i(sum), .remainder_o(result_d)
  );

  always_ff @(posedge clk_i) result_q <= result_d;

  assign result_o = result_d;

endmodule
