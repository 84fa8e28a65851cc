// Brings every result into [0, m), in the same Segments + 1 cycles whether it needs that or not.
//
// Whether a number is too large is only known at its last word. So m is taken off in any case,
// the words wait in a line until the sign is known, and m is added back if it is negative.
// A difference skips the first half: it is never too large, but may be negative already.
module prime_reducer #(
  parameter int Width    = 64,
  parameter int Segments = 4
) (
  input  logic                   clk_i,
  input  logic                   rst_ni,
  input  prime_pkg::result_tag_t tag_i,
  input  logic [Width:0]         value_i,  // the last word's top bit is a carry, or else a borrow
  output prime_pkg::result_tag_t tag_o,
  output logic [Width-1:0]       value_o
);

  // ---- Taking m off ----

  logic [Width-1:0] modulus, taken, unused_inverse;
  logic [Width:0] difference;
  logic borrow, borrow_q, negative_q;

  prime_moduli u_taken (
    .address_i({tag_i.modulus, tag_i.word}), .modulus_o(modulus), .inverse_o(unused_inverse)
  );

  assign taken      = tag_i.may_exceed ? modulus : '0;
  assign borrow     = tag_i.word != '0 && borrow_q;
  assign difference = {1'b0, value_i[Width-1:0]} - {1'b0, taken} - (Width + 1)'(borrow);

  always_ff @(posedge clk_i) begin
    borrow_q <= difference[Width];
    if (32'(tag_i.word) == Segments - 1)
      negative_q <= tag_i.may_exceed ? difference[Width] && !value_i[Width] : value_i[Width];
  end

  // ---- Waiting for the sign ----

  prime_pkg::result_tag_t waited_tag;
  logic [Width-1:0] waited;

  prime_tag_line #(.Width($bits(tag_i)), .Cycles(Segments)) u_tags (
    .clk_i, .rst_ni, .tag_i, .tag_o(waited_tag)
  );
  delay_line #(.Width(Width), .Cycles(Segments)) u_words (
    .clk_i, .value_i(difference[Width-1:0]), .value_o(waited)
  );

  // ---- Giving it back ----

  logic [Width-1:0] waited_modulus, given, unused_waited_inverse, value_q;
  logic carry, carry_q;

  prime_moduli u_given (
    .address_i({waited_tag.modulus, waited_tag.word}),
    .modulus_o(waited_modulus),
    .inverse_o(unused_waited_inverse)
  );

  assign given = negative_q && waited_tag.valid ? waited_modulus : '0;
  assign carry = waited_tag.word != '0 && carry_q;

  always_ff @(posedge clk_i)
    {carry_q, value_q} <= {1'b0, waited} + {1'b0, given} + (Width + 1)'(carry);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) tag_o <= '0;
    else tag_o <= waited_tag;
  end

  assign value_o = value_q;

endmodule
