// Count F-blocks side by side: bits 0 to Count - 1 of the normal-basis product x * y.
//
//   product[n] = sum over rows i of  x[i + n] & (sum over the columns j of row i of  y[j + n])
//
// Indices are modulo the field size. Every block is the same circuit on rotated operands, so one
// Count-bit slice serves a term of all blocks. bits_o follows the operands after Stages - 1 cycles.
module f_blocks #(
    parameter int Count  = 1,
    parameter int Stages = 1
) (
    input  logic                              clk_i,
    input  logic [normal_basis_pkg::Bits-1:0] x_i,
    input  logic [normal_basis_pkg::Bits-1:0] y_i,
    output logic [                 Count-1:0] bits_o
);

  localparam int Bits = normal_basis_pkg::Bits;
  localparam int Type = normal_basis_pkg::Type;
  // The first cut comes after the sums of six rows, about half-way through the logic.
  localparam int GroupRows = 6;
  localparam int Groups = (Bits + GroupRows - 1) / GroupRows;

  if (Count < 1 || Count > Bits || Stages < 1) begin : gen_illegal
    $error("f_blocks needs 1 to Bits blocks and at least one stage");
  end

  // Written twice, an operand has every rotation as a slice. The zeros serve the rows that have
  // fewer than Type columns: the table pads them with column 2 * Bits.
  logic [      2*Bits-1:0] x_twice;
  logic [2*Bits+Count-1:0] y_twice;

  logic [32*Bits*Type-1:0] columns;
  assign columns = normal_basis_pkg::Columns;

  logic [       Count-1:0] y_sum;
  logic [Groups*Count-1:0] groups;

  always_comb begin
    // Not continuous assignments, which Verilator would repeat inside the loops.
    x_twice = {x_i, x_i};
    y_twice = {{Count{1'b0}}, y_i, y_i};
    groups  = '0;
    for (int row = 0; row < Bits; row++) begin
      y_sum = '0;
      for (int term = 0; term < Type; term++) begin
        y_sum = y_sum ^ y_twice[columns[32*(row*Type+term)+:32]+:Count];
      end
      groups[row/GroupRows*Count+:Count] =
          groups[row/GroupRows*Count+:Count] ^ (x_twice[row+:Count] & y_sum);
    end
  end

  xor_tree #(
      .Words(Groups),
      .Width(Count),
      .Registers(Stages - 1)
  ) u_sum (
      .clk_i,
      .words_i(groups),
      .sum_o  (bits_o)
  );

endmodule
