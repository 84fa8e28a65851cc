// Stands in for the software of a host that has only a small CKM: product = a·b mod Poly, from
// products of Width-bit words, each of which crosses the CKM's 8-bit bus. Adding words, and the
// reduction, take one cycle here; a real processor needs far more.
//
// It is Karatsuba's recursion over the words, padded to 2^Levels, unrolled into a loop. Digit d of
// the index, in base 3, picks the low, high or middle product of level d. Products of padding
// alone are skipped. Hold a_i and b_i from start_i until valid_o.
module ffcp_word_multiplier #(
  parameter int         M     = 113,
  parameter logic [M:0] Poly  = 114'h2_0000_0000_0000_0000_0000_0000_0201,
  parameter int         Width = 32
) (
  input  logic         clk_i,
  input  logic         rst_ni,
  input  logic         start_i,
  input  logic [M-1:0] a_i,
  input  logic [M-1:0] b_i,
  output logic [M-1:0] product_o,
  output logic         valid_o,
  output logic         computing_o,     // the CKM is at work
  output logic         transferring_o,

  output logic         ckm_write_o,
  output logic         ckm_address_o,
  output logic [  7:0] ckm_data_o,
  output logic         ckm_start_o,
  input  logic         ckm_done_i,
  output logic         ckm_read_o,
  input  logic [  7:0] ckm_data_i
);

  localparam int Words        = (M + Width - 1) / Width;
  localparam int Levels       = $clog2(Words);
  localparam int WordBytes    = (Width + 7) / 8;
  localparam int PartialBytes = (2 * Width + 6) / 8;
  localparam int TotalWidth   = 2 * M - 1 > 8 * PartialBytes ? 2 * M - 1 : 8 * PartialBytes;
  localparam int DigitBits    = 2 * (Levels + 1);  // two for each digit, and never none
  localparam logic [1:0] Low = 2'd0, High = 2'd1, Middle = 2'd2;

  // Counting in base 3 spares a division by each power of 3.
  function automatic logic [DigitBits-1:0] successor(logic [DigitBits-1:0] digits);
    logic carry;
    carry     = 1'b1;
    successor = digits;
    for (int d = 0; d <= Levels; d++) begin
      if (carry) successor[2*d+:2] = digits[2*d+:2] == Middle ? Low : digits[2*d+:2] + 2'd1;
      carry = carry && digits[2*d+:2] == Middle;
    end
  endfunction

  // Bit n: word n is in the sum that the product with these digits multiplies.
  function automatic logic [Words-1:0] words_of(logic [DigitBits-1:0] digits);
    words_of = Words'(1);
    for (int d = 0; d < Levels; d++) begin
      if (digits[2*d+:2] == High) words_of = words_of << (1 << d);
      else if (digits[2*d+:2] != Low) words_of = words_of | words_of << (1 << d);
    end
  endfunction

  function automatic logic [8*WordBytes-1:0] sum_of(logic [Words*Width-1:0] value,
                                                    logic [Words-1:0] words);
    sum_of = '0;
    for (int n = 0; n < Words; n++) begin
      if (words[n]) sum_of = sum_of ^ (8 * WordBytes)'(value[n*Width+:Width]);
    end
  endfunction

  // With h words in a half: a·b = low·(1 + x^h) + high·(x^h + x^2h) + middle·x^h.
  function automatic logic [TotalWidth-1:0] placed(logic [8*PartialBytes-1:0] value,
                                                   logic [DigitBits-1:0] digits);
    placed = TotalWidth'(value);
    for (int d = 0; d < Levels; d++) begin
      if (digits[2*d+:2] != Middle) placed = placed ^ placed << (Width << d);
      if (digits[2*d+:2] != Low) placed = placed << (Width << d);
    end
  endfunction

  typedef enum logic [2:0] {Idle, Select, Send, Start, Collect, Accumulate, Reduce} state_e;

  state_e state_d, state_q;
  logic [15:0] index_q;
  logic [DigitBits-1:0] digits_q;  // the index in base 3
  logic [3:0] byte_q;
  logic [16*WordBytes-1:0] words_q;  // the two sums, a's below b's
  logic [8*PartialBytes-1:0] partial_q;
  logic [TotalWidth-1:0] total_q;

  always_comb begin
    state_d = state_q;
    case (state_q)
      Idle:       if (start_i) state_d = Select;
      Select:     if (words_of(digits_q) != '0) state_d = Send;
      Send:       if (byte_q == 4'(2 * WordBytes - 1)) state_d = Start;
      Start:      state_d = Collect;
      Collect:    if (ckm_done_i && byte_q == 4'(PartialBytes - 1)) state_d = Accumulate;
      Accumulate: if (index_q == 16'(3 ** Levels - 1)) state_d = Reduce; else state_d = Select;
      default:    state_d = Idle;
    endcase
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q  <= Idle;
      index_q  <= '0;
      digits_q <= '0;
      byte_q   <= '0;
    end else begin
      state_q <= state_d;
      if (state_q == Idle) {index_q, digits_q} <= '0;
      else if (state_d == Select) {index_q, digits_q} <= {index_q + 16'd1, successor(digits_q)};
      if (state_d != state_q) byte_q <= '0;
      else if (transferring_o) byte_q <= byte_q + 4'd1;
    end
  end

  always_ff @(posedge clk_i) begin
    if (start_i) total_q <= '0;
    if (state_q == Select) begin
      words_q <= {sum_of((Words * Width)'(b_i), words_of(digits_q)),
                  sum_of((Words * Width)'(a_i), words_of(digits_q))};
    end
    if (ckm_write_o) words_q <= words_q >> 8;
    if (ckm_read_o) partial_q <= (8 * PartialBytes)'({ckm_data_i, partial_q} >> 8);
    if (state_q == Accumulate) total_q <= total_q ^ placed(partial_q, digits_q);
  end

  field_reduce #(.M(M), .Poly(Poly)) u_reduce (
    .value_i(total_q[2*M-2:0]), .remainder_o(product_o)
  );

  assign valid_o        = state_q == Reduce;
  assign computing_o    = ckm_start_o || (state_q == Collect && !ckm_done_i);
  assign transferring_o = ckm_write_o || ckm_read_o;
  assign ckm_write_o    = state_q == Send;
  assign ckm_address_o  = byte_q >= 4'(WordBytes);
  assign ckm_data_o     = words_q[7:0];
  assign ckm_start_o    = state_q == Start;
  assign ckm_read_o     = state_q == Collect && ckm_done_i;

`ifndef SYNTHESIS
  always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
    assert (!start_i || state_q == Idle) else $error("a product started before the last had ended");
  end
`endif

endmodule
