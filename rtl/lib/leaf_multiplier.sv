// product = a·b in GF(2)[x], not reduced, as a sum of Width rows. Row s starts at x^s.
//
//   Schoolbook:         row s holds a_t·b_s for every t.
//   General Karatsuba:  with D_s = a_s·b_s, row s holds D_s at t = s, and
//                       (a_s + a_t)(b_s + b_t) + D_s + D_t for every t > s: half the AND gates.
//
// The rows are added in a tree: three at a time on level 0, which fills a 6-input LUT, and four
// at a time above it. Latency: one cycle for each bit of Cuts.
module leaf_multiplier #(
  parameter int Width   = 8,
  parameter bit General = 1'b0,
  parameter int Cuts    = 0      // bit n: registers behind level n of the tree
) (
  /* verilator lint_off UNUSEDSIGNAL */  // only a leaf with a cut needs the clock
  input  logic               clk_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  logic [  Width-1:0] a_i,
  input  logic [  Width-1:0] b_i,
  output logic [2*Width-2:0] product_o
);

  localparam int ProductWidth = 2 * Width - 1;
  localparam int Triples      = (Width + 2) / 3;
  localparam int TreeLevels   = 1 + ($clog2(Triples) + 1) / 2;
  // A narrow leaf must be as late as its wider siblings, so it may have levels that add nothing.
  localparam int Levels       = $clog2(Cuts + 1) > TreeLevels ? $clog2(Cuts + 1) : TreeLevels;

  function automatic logic [Width-1:0] row(logic [Width-1:0] a, logic [Width-1:0] b,
                                           logic [Width-1:0] diagonal, int s);
    logic [Width-1:0] pairs;
    if (General) begin
      pairs = ((a ^ {Width{a[s]}}) & (b ^ {Width{b[s]}})) ^ diagonal ^ {Width{diagonal[s]}};
      row   = (pairs & ({Width{1'b1}} << (s + 1))) | (diagonal & (Width'(1) << s));
    end else begin
      row = a & {Width{b[s]}};
    end
  endfunction

  for (genvar level = 0; level < Levels; level++) begin : gen_level
    localparam int Sums = ((Triples - 1) >> (2 * level)) + 1;

    logic [ProductWidth-1:0] sum_d[Sums];
    logic [ProductWidth-1:0] sum  [Sums];

    if (level == 0) begin : gen_rows
      logic [Width-1:0] diagonal;
      assign diagonal = a_i & b_i;

      always_comb begin
        for (int n = 0; n < Sums; n++) sum_d[n] = '0;
        for (int s = 0; s < Width; s++) begin
          sum_d[s/3] = sum_d[s/3] ^ (ProductWidth'(row(a_i, b_i, diagonal, s)) << s);
        end
      end
    end else begin : gen_sums
      localparam int Terms = ((Triples - 1) >> (2 * level - 2)) + 1;

      always_comb begin
        for (int n = 0; n < Sums; n++) sum_d[n] = '0;
        for (int n = 0; n < Terms; n++) sum_d[n/4] = sum_d[n/4] ^ gen_level[level-1].sum[n];
      end
    end

    for (genvar n = 0; n < Sums; n++) begin : gen_output
      if (Cuts[level]) begin : gen_cut
        // Only the bits that this sum's rows can reach need a register.
        localparam int Span    = 3 * 4 ** level;
        localparam int LastRow = (n + 1 < Sums ? (n + 1) * Span : Width) - 1;
        localparam int Lowest  = (General ? 2 : 1) * n * Span;
        localparam int Bits    = Width + LastRow - Lowest;

        logic [Bits-1:0] sum_q;
        always_ff @(posedge clk_i) sum_q <= Bits'(sum_d[n] >> Lowest);
        assign sum[n] = ProductWidth'(sum_q) << Lowest;
      end else begin : gen_wire
        assign sum[n] = sum_d[n];
      end
    end
  end

  assign product_o = gen_level[Levels-1].sum[0];

endmodule
