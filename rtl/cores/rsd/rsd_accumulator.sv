// Sums the multiplier's partial products, one a cycle, column by column.
//
// Each column weighs 2^Pair times the one before. When a new one begins, the lowest Pair digits of
// the running total are final, since no carry can reach them, and move to settled_q.
// After the last column, product_o is the whole sum, which must be below 2^(2 * Bits) in size.
module rsd_accumulator #(
  parameter int Bits    = 256,
  parameter int Pair    = 64,
  parameter int Columns = 7
) (
  input  logic              clk_i,
  input  logic              clear_i,
  input  logic              add_i,
  input  logic              new_column_i,
  input  logic [4*Pair+1:0] partial_i,
  output logic [4*Bits+1:0] product_o
);

  // Eight partial products and the rest of the column before stay below 2^(2 * Pair + 4).
  localparam int Column = 2 * Pair + 5;
  localparam int Settled = (Columns - 1) * Pair;

  logic [2*Column-1:0] column_d, column_q, kept;
  logic [2*Column+1:0] unfolded;
  logic [2*Settled-1:0] settled_q;
  logic [Column-1:0] column_plus, column_minus;
  logic [Settled-1:0] settled_plus, settled_minus;

  assign {column_plus, column_minus}   = column_q;
  assign {settled_plus, settled_minus} = settled_q;
  assign kept = new_column_i ? {column_plus >> Pair, column_minus >> Pair} : column_q;

  rsd_compact_adder #(.Digits(Column), .DigitsB(2 * Pair + 1)) u_adder (
    .a_i(kept), .b_i(partial_i), .carry_i(2'b00), .sum_o(unfolded)
  );
  rsd_fold #(.Digits(Column - 1)) u_fold_column (.long_i(unfolded), .short_o(column_d));

  always_ff @(posedge clk_i) begin
    if (clear_i) column_q <= '0;
    else if (add_i) column_q <= column_d;

    if (add_i && new_column_i) begin
      settled_q <= {column_plus[Pair-1:0], settled_plus[Settled-1:Pair],
                    column_minus[Pair-1:0], settled_minus[Settled-1:Pair]};
    end
  end

  // Zeros coded 11 become 00 on the way out.
  logic [2*Bits+1:0] total_plus, total_minus;
  assign total_plus  = (2 * Bits + 2)'({column_plus, settled_plus});
  assign total_minus = (2 * Bits + 2)'({column_minus, settled_minus});

  rsd_fold #(.Digits(2 * Bits)) u_fold_product (
    .long_i({total_plus & ~total_minus, total_minus & ~total_plus}), .short_o(product_o)
  );

endmodule
