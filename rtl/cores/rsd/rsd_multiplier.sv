// The iterative multiplier: product = x * y as integers, not reduced, in 2 * Bits + 1 digits.
//
// The operands are cut into pairs of Block-digit words. In each cycle one pair of x and one of y
// enter a Karatsuba level whose three multipliers are recursive blocks. The pairs (i, j) go column
// by column, i + j = 0, 1, 2 ..., so the accumulator need be no wider than one column's total.
//
// Hold x_i and y_i from start_i until done_o, which is high for one cycle, Pairs^2 + Stages cycles
// later. The product holds until the next start.
module rsd_multiplier #(
  parameter int Bits  = 256,
  parameter int Block = 32
) (
  input  logic              clk_i,
  input  logic              rst_ni,
  input  logic              start_i,
  input  logic [2*Bits-1:0] x_i,
  input  logic [2*Bits-1:0] y_i,
  output logic [4*Bits+1:0] product_o,
  output logic              done_o
);

  localparam int Pair = 2 * Block;
  localparam int Pairs = (Bits + Pair - 1) / Pair;
  localparam int Padded = Pairs * Pair;
  localparam int IndexBits = $clog2(Pairs);
  localparam logic [IndexBits-1:0] Last = IndexBits'(Pairs - 1);
  localparam int Stages = 1 + rsd_pkg::karatsuba_latency(Pair);

  if (Pairs < 2 || Pairs > 8) begin : gen_bad_block
    $error("The operands must make 2 to 8 pairs of Block-digit words");
  end

  // Which pairs enter the pipeline.

  logic issue, issuing_q;
  logic [IndexBits-1:0] i_d, i_q, j_d, j_q;

  assign issue = start_i || issuing_q;

  // Along a column i rises and j falls. The next column starts at the mirror image of this one's
  // end, one place further on.
  always_comb begin
    if (i_q != Last && j_q != '0) {i_d, j_d} = {i_q + 1'b1, j_q - 1'b1};
    else if (i_q != Last) {i_d, j_d} = {j_q, i_q + 1'b1};
    else if (j_q != Last) {i_d, j_d} = {j_q + 1'b1, i_q};
    else {i_d, j_d} = '0;
  end

  // Each pair's indices travel beside it; stage 0 is in the lowest bits.
  logic [Stages-1:0] stage_valid_q;
  logic [Stages*IndexBits-1:0] stage_i_q, stage_j_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {issuing_q, i_q, j_q} <= '0;
      {stage_valid_q, stage_i_q, stage_j_q} <= '0;
    end else begin
      if (issue) {issuing_q, i_q, j_q} <= {i_q != Last || j_q != Last, i_d, j_d};
      stage_valid_q <= Stages'({stage_valid_q, issue});
      stage_i_q     <= (Stages * IndexBits)'({stage_i_q, i_q});
      stage_j_q     <= (Stages * IndexBits)'({stage_j_q, j_q});
    end
  end

  function automatic logic [2*Pair-1:0] pair_of(input logic [2*Bits-1:0] number,
                                                input logic [IndexBits-1:0] index);
    logic [Padded-1:0] plus, minus;
    plus    = Padded'(number[Bits+:Bits]);
    minus   = Padded'(number[0+:Bits]);
    pair_of = {plus[index*Pair+:Pair], minus[index*Pair+:Pair]};
  endfunction

  logic [2*Pair-1:0] x_pair_q, y_pair_q;
  always_ff @(posedge clk_i) begin
    if (issue) begin
      x_pair_q <= pair_of(x_i, i_q);
      y_pair_q <= pair_of(y_i, j_q);
    end
  end

  // One Karatsuba level around the three blocks.

  logic [2*Block-1:0] x_low, y_low, x_high, y_high, x_sum, y_sum;
  logic [2*Block+3:0] carry_terms;
  logic [4*Block+1:0] low, high, middle;
  logic [4*Pair+1:0] partial;

  rsd_karatsuba_split #(.Digits(Pair)) u_split (
    .clk_i, .x_i(x_pair_q), .y_i(y_pair_q),
    .x_low_o(x_low), .x_high_o(x_high), .x_sum_o(x_sum),
    .y_low_o(y_low), .y_high_o(y_high), .y_sum_o(y_sum),
    .carry_terms_o(carry_terms)
  );

  rsd_karatsuba #(.Digits(Block)) u_low (.clk_i, .x_i(x_low), .y_i(y_low), .product_o(low));
  rsd_karatsuba #(.Digits(Block)) u_high (.clk_i, .x_i(x_high), .y_i(y_high), .product_o(high));
  rsd_karatsuba #(.Digits(Block)) u_middle (.clk_i, .x_i(x_sum), .y_i(y_sum), .product_o(middle));

  rsd_karatsuba_combine #(.Digits(Pair)) u_combine (
    .clk_i, .low_i(low), .high_i(high), .middle_i(middle), .carry_terms_i(carry_terms),
    .product_o(partial)
  );

  // The end of the pipeline.

  logic arrived, done_q;
  logic [IndexBits-1:0] arrived_i, arrived_j;

  assign arrived   = stage_valid_q[Stages-1];
  assign arrived_i = stage_i_q[(Stages-1)*IndexBits+:IndexBits];
  assign arrived_j = stage_j_q[(Stages-1)*IndexBits+:IndexBits];

  rsd_accumulator #(.Bits(Bits), .Pair(Pair), .Columns(2 * Pairs - 1)) u_accumulator (
    .clk_i,
    .clear_i     (start_i),
    .add_i       (arrived),
    .new_column_i(arrived_i == '0 || arrived_j == Last),
    .partial_i   (partial),
    .product_o
  );

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) done_q <= 1'b0;
    else done_q <= arrived && arrived_i == Last && arrived_j == Last;
  end
  assign done_o = done_q;

endmodule
