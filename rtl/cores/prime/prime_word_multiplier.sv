// sum_o = x_i * y_i + addend_i, Stages - 1 cycles later. That always fits in two words.
//
// A DSP block multiplies 18-bit signed numbers, so each word is cut into limbs of at most 17 bits.
// Limb i of x times limb j of y is a tile, and the tiles with one i + j form a diagonal:
//
//   x * y = sum over k of 2^(Limb k) * (sum over i + j = k of x_i y_j)
//
// Schoolbook spends a block on every tile. Karatsuba's identity holds for integers as it does for
// polynomials, and spends one block on each two tiles that face each other:
//
//   x_i y_j + x_j y_i = (x_i - x_j)(y_j - y_i) + x_i y_i + x_j y_j
//
// A difference of two limbs has a sign, which is what the eighteenth bit is for.
module prime_word_multiplier #(
  parameter int Width     = 64,
  parameter int Stages    = 4,   // 1 to 4
  parameter int Karatsuba = 0
) (
  input  logic               clk_i,
  input  logic [Width-1:0]   x_i,
  input  logic [Width-1:0]   y_i,
  input  logic [Width-1:0]   addend_i,
  output logic [2*Width-1:0] sum_o
);

  localparam int Limbs = (Width + 16) / 17;
  localparam int Limb = (Width + Limbs - 1) / Limbs;
  localparam int Diagonals = 2 * Limbs - 1;
  localparam int DiagonalBits = 2 * Limb + $clog2(Limbs);

  // In the order in which further stages are best spent.
  localparam bit CutDiagonals = Stages >= 2;
  localparam bit CutSum = Stages >= 3;
  localparam bit CutTiles = Stages >= 4;

  if (Stages < 1 || Stages > 4 || Limbs < 2) begin : gen_illegal
    $error("prime_word_multiplier needs 1 to 4 stages, and words of more than 17 bits");
  end

  logic [Limbs*Limb-1:0] x, y;
  assign x = (Limbs * Limb)'(x_i);
  assign y = (Limbs * Limb)'(y_i);

  for (genvar i = 0; i < Limbs; i++) begin : gen_row
    for (genvar j = 0; j < Limbs; j++) begin : gen_tile
      // A negative tile wraps around, and the sum of its diagonal wraps back.
      logic [DiagonalBits-1:0] tile, sum_so_far;

      if (Karatsuba == 0 || i == j) begin : gen_plain
        logic [2*Limb-1:0] product, held;
        assign product = x[i*Limb+:Limb] * y[j*Limb+:Limb];
        prime_cut #(.Width(2 * Limb), .IsCut(CutTiles)) u_cut (
          .clk_i, .value_i(product), .value_o(held)
        );
        assign tile = DiagonalBits'(held);
      end else if (i < j) begin : gen_differences
        logic signed [Limb:0] dx, dy;
        logic signed [2*Limb:0] product, held;
        assign dx      = {1'b0, x[i*Limb+:Limb]} - {1'b0, x[j*Limb+:Limb]};
        assign dy      = {1'b0, y[j*Limb+:Limb]} - {1'b0, y[i*Limb+:Limb]};
        assign product = dx * dy;
        prime_cut #(.Width(2 * Limb + 1), .IsCut(CutTiles)) u_cut (
          .clk_i, .value_i(product), .value_o(held)
        );
        assign tile = DiagonalBits'(held);
      end else begin : gen_saved
        assign tile = gen_row[i].gen_tile[i].tile + gen_row[j].gen_tile[j].tile;
      end

      if (i == 0 || j == Limbs - 1) begin : gen_first
        assign sum_so_far = tile;
      end else begin : gen_further
        assign sum_so_far = gen_row[i-1].gen_tile[j+1].sum_so_far + tile;
      end
    end
  end

  // A diagonal is less than three limbs wide, so every third one fits into a row without adding.
  localparam int RowBits = (Diagonals + 2) * Limb;

  for (genvar row = 0; row < 3; row++) begin : gen_addend
    localparam int Count = (Diagonals - row + 2) / 3;
    logic [Count*3*Limb-1:0] side_by_side;
    logic [2*Width-1:0] value;

    for (genvar place = 0; place < Count; place++) begin : gen_diagonal
      localparam int K = 3 * place + row;
      localparam int I = K < Limbs ? K : Limbs - 1;
      logic [DiagonalBits-1:0] diagonal;
      prime_cut #(.Width(DiagonalBits), .IsCut(CutDiagonals)) u_cut (
        .clk_i, .value_i(gen_row[I].gen_tile[K-I].sum_so_far), .value_o(diagonal)
      );
      assign side_by_side[place*3*Limb+:3*Limb] = (3 * Limb)'(diagonal);
    end

    assign value = (2 * Width)'(RowBits'(side_by_side) << row * Limb);
  end

  logic [Width-1:0] addend_at_tiles, addend;
  prime_cut #(.Width(Width), .IsCut(CutTiles)) u_addend_at_tiles (
    .clk_i, .value_i(addend_i), .value_o(addend_at_tiles)
  );
  prime_cut #(.Width(Width), .IsCut(CutDiagonals)) u_addend (
    .clk_i, .value_i(addend_at_tiles), .value_o(addend)
  );

  logic [2*Width-1:0] sum;
  assign sum = gen_addend[0].value + gen_addend[1].value + gen_addend[2].value + (2 * Width)'(addend);

  prime_cut #(.Width(2 * Width), .IsCut(CutSum)) u_sum (.clk_i, .value_i(sum), .value_o(sum_o));

endmodule
