// The multi-segment Karatsuba multiplier (MSK): product = a·b mod Poly, reduced.
//
// Each operand is cut into k segments. The product is a sum of k(k + 1)/2 partial products
// (A_i + … + A_j)(B_i + … + B_j), which one small multiplier forms one after the other.
//
// The generated multiplier_pkg gives the sizes and the order. Hold a_i and b_i for Steps cycles,
// from the cycle c of start_i on. The product is on product_o in cycle c + Steps + Stages - 1,
// which valid_o marks, for the caller to register. The next start_i may come in cycle c + Steps.
module segment_multiplier #(
  parameter int         M    = 113,
  parameter logic [M:0] Poly = 114'h2_0000_0000_0000_0000_0000_0000_0201
) (
  input  logic         clk_i,
  input  logic         rst_ni,
  input  logic         start_i,
  input  logic [M-1:0] a_i,
  input  logic [M-1:0] b_i,
  output logic [M-1:0] product_o,
  output logic         valid_o
);

  localparam int Segments = multiplier_pkg::Segments;
  localparam int Width    = multiplier_pkg::Width;

  logic select, load, keep, shift;
  logic [2:0] segment, pattern;
  logic [Width-1:0] sum_a, sum_b;
  logic [2*Width-2:0] partial;

  segment_control u_control (
    .clk_i, .rst_ni, .start_i,
    .select_o(select), .segment_o(segment), .load_o(load),
    .pattern_o(pattern), .keep_o(keep), .shift_o(shift), .last_o(valid_o)
  );

  segment_accumulator #(.M(M), .Segments(Segments), .Width(Width)) u_sum_a (
    .clk_i, .operand_i(a_i), .select_i(select), .segment_i(segment), .load_i(load), .sum_o(sum_a)
  );

  segment_accumulator #(.M(M), .Segments(Segments), .Width(Width)) u_sum_b (
    .clk_i, .operand_i(b_i), .select_i(select), .segment_i(segment), .load_i(load), .sum_o(sum_b)
  );

  polynomial_multiplier #(
    .Width      (Width),
    .Method     (multiplier_pkg::method()),
    .Threshold  (multiplier_pkg::Threshold),
    .Stages     (multiplier_pkg::Stages),
    .OperandCuts(multiplier_pkg::OperandCuts),
    .LeafCuts   (multiplier_pkg::LeafCuts),
    .ProductCuts(multiplier_pkg::ProductCuts)
  ) u_ckm (
    .clk_i, .a_i(sum_a), .b_i(sum_b), .product_o(partial)
  );

  segment_result #(.M(M), .Poly(Poly), .Width(Width), .Places(Segments == 2 ? 2 : 3)) u_result (
    .clk_i,
    .partial_i(partial), .pattern_i(pattern), .keep_i(keep), .shift_i(shift), .result_o(product_o)
  );

endmodule
