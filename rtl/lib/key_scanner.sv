// Holds the scalar k and hands out its bits from the top.
//
// restart_i goes to just above the first bit, where bit_o reads 1. Each advance_i then makes
// next_bit_o the current bit, until last_o says that the current one is bit 0; next_last_o says so
// a cycle early. k is not consumed.
// The first bit is bit M-1 or, with SkipZeros, the highest set bit (bit 0 if k = 0), in which
// case the time taken reveals the length of k. Without SkipZeros, advance_i must not come in the
// cycle after restart_i or after itself.
module key_scanner #(
  parameter int M = 163,
  parameter int SkipZeros = 0
) (
  input  logic         clk_i,
  input  logic         rst_ni,
  input  logic         write_i,
  input  logic [M-1:0] k_i,
  input  logic         restart_i,
  input  logic         advance_i,
  output logic         bit_o,
  output logic         next_bit_o,
  output logic         last_o,
  output logic         next_last_o
);

  localparam int IndexBits = $clog2(M + 1);

  if (M < 2) begin : gen_bad_width
    $error("key_scanner: M must be at least 2");
  end

  logic [M-1:0] k_q;
  logic [IndexBits-1:0] index_q, length;
  logic bit_q, next_bit_q, last_q, first_bit, bit_after_next;

  // Bit i of this is bit i-2 of k. Reading two ahead keeps the wide multiplexer out of the
  // paths that decide on a bit.
  logic [2**IndexBits-1:0] ahead;
  assign ahead = (2 ** IndexBits)'({k_q[M-2:0], 2'b00});

  if (SkipZeros != 0) begin : gen_skip_zeros
    logic [IndexBits-1:0] top;
    leading_one #(.Width(M + 1), .IndexBits(IndexBits)) u_length (
      .value_i({k_q, 1'b0}),
      .any_o  (first_bit),
      .index_o(top)
    );
    assign length         = top | IndexBits'(!first_bit);
    assign bit_after_next = ahead[index_q];
  end else begin : gen_all_bits
    // The multiplexer takes two cycles: it picks a group of bits, and then one of them.
    localparam int LowBits = IndexBits / 2;
    logic [2**LowBits-1:0] group_q;
    always_ff @(posedge clk_i)
      group_q <= ahead[{index_q[IndexBits-1:LowBits], LowBits'(0)}+:2**LowBits];

    assign length         = IndexBits'(M);
    assign first_bit      = k_q[M-1];
    assign bit_after_next = group_q[index_q[LowBits-1:0]];
  end

  always_ff @(posedge clk_i) if (write_i) k_q <= k_i;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      index_q    <= '0;
      bit_q      <= 1'b0;
      next_bit_q <= 1'b0;
    end else if (restart_i) begin
      index_q    <= length;
      bit_q      <= 1'b1;
      next_bit_q <= first_bit;
    end else if (advance_i) begin
      index_q    <= index_q - 1'b1;
      bit_q      <= next_bit_q;
      next_bit_q <= bit_after_next;
    end
  end

  assign next_last_o = !restart_i && (advance_i ? index_q == IndexBits'(1) : last_q);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) last_q <= 1'b0;
    else last_q <= next_last_o;
  end

  assign bit_o      = bit_q;
  assign next_bit_o = next_bit_q;
  assign last_o     = last_q;

`ifndef SYNTHESIS
  always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
    assert (!(advance_i && last_q)) else $error("the scalar has no bit below bit 0");
  end
`endif

endmodule
