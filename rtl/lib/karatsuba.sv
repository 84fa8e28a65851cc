// product = a·b in GF(2)[x], not reduced: one node of the Karatsuba recursion, and all below it.
//
// With a = a1·x^h + a0 and b = b1·x^h + b0, three products of half the width are enough:
//
//   low = a0·b0      high = a1·b1      middle = (a0 + a1)(b0 + b1)
//   a·b = high·x^2h + (middle + low + high)·x^h + low
//
// A pipeline cut crosses the whole tree at one depth, so each child gets the cuts shifted down by
// one. Latency: one cycle for each bit of OperandCuts, LeafCuts and ProductCuts.
module karatsuba #(
  parameter int Width       = 8,
  parameter int Method      = karatsuba_pkg::Simple,
  parameter int Threshold   = 1,  // a node of at most this width is a leaf
  parameter int OperandCuts = 0,  // bit d: registers on the operands of the nodes d levels down
  parameter int LeafCuts    = 0,  // registers inside every leaf; see leaf_multiplier
  parameter int ProductCuts = 0   // bit d: registers on the products of the nodes d levels down
) (
  /* verilator lint_off UNUSEDSIGNAL */  // a single gate without a cut needs no clock
  input  logic               clk_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  logic [  Width-1:0] a_i,
  input  logic [  Width-1:0] b_i,
  output logic [2*Width-2:0] product_o
);

  localparam int ProductWidth = 2 * Width - 1;
  localparam bit IsLeaf = Width <= Threshold || Method == karatsuba_pkg::General ||
                          Method == karatsuba_pkg::Schoolbook;

  // A leaf on a short branch also takes the cuts that longer branches have further down.
  localparam int OperandDelay = IsLeaf ? $countones(OperandCuts) : OperandCuts % 2;
  localparam int ProductDelay = IsLeaf ? $countones(ProductCuts) : ProductCuts % 2;

  logic [Width-1:0] a, b;
  logic [ProductWidth-1:0] product;

  if (OperandDelay > 0) begin : gen_operand_cut
    delay_line #(.Width(2 * Width), .Cycles(OperandDelay)) u_cut (
      .clk_i, .value_i({a_i, b_i}), .value_o({a, b})
    );
  end else begin : gen_operand_wires
    assign a = a_i;
    assign b = b_i;
  end

  if (!IsLeaf) begin : gen_split
    localparam int Low  = Method == karatsuba_pkg::Binary ? 2 ** ($clog2(Width) - 1)
                                                          : (Width + 1) / 2;
    localparam int High = Width - Low;

    logic [2*Low-2:0] low, middle;
    logic [2*High-2:0] high;

    karatsuba #(
      .Width(Low), .Method(Method), .Threshold(Threshold),
      .OperandCuts(OperandCuts / 2), .LeafCuts(LeafCuts), .ProductCuts(ProductCuts / 2)
    ) u_low (
      .clk_i, .a_i(a[Low-1:0]), .b_i(b[Low-1:0]), .product_o(low)
    );

    karatsuba #(
      .Width(Low), .Method(Method), .Threshold(Threshold),
      .OperandCuts(OperandCuts / 2), .LeafCuts(LeafCuts), .ProductCuts(ProductCuts / 2)
    ) u_middle (
      .clk_i,
      .a_i      (a[Low-1:0] ^ Low'(a[Width-1:Low])),
      .b_i      (b[Low-1:0] ^ Low'(b[Width-1:Low])),
      .product_o(middle)
    );

    karatsuba #(
      .Width(High), .Method(Method), .Threshold(Threshold),
      .OperandCuts(OperandCuts / 2), .LeafCuts(LeafCuts), .ProductCuts(ProductCuts / 2)
    ) u_high (
      .clk_i, .a_i(a[Width-1:Low]), .b_i(b[Width-1:Low]), .product_o(high)
    );

    // The low product ends at x^(2h-2) and the high one starts at x^2h: they never overlap.
    assign product = {high, 1'b0, low} ^
        ({{2 * High{1'b0}}, middle ^ low ^ (2 * Low - 1)'(high)} << Low);
  end else if (Width == 1 && LeafCuts == 0) begin : gen_gate
    assign product = a & b;
  end else begin : gen_leaf
    leaf_multiplier #(
      .Width  (Width),
      .General(Method == karatsuba_pkg::General || Method == karatsuba_pkg::Hybrid),
      .Cuts   (LeafCuts)
    ) u_leaf (
      .clk_i, .a_i(a), .b_i(b), .product_o(product)
    );
  end

  if (ProductDelay > 0) begin : gen_product_cut
    delay_line #(.Width(ProductWidth), .Cycles(ProductDelay)) u_cut (
      .clk_i, .value_i(product), .value_o(product_o)
    );
  end else begin : gen_product_wires
    assign product_o = product;
  end

endmodule
