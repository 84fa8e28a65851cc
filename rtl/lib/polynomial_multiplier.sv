// The combinational Karatsuba multiplier (CKM), pipelined: product = a·b in GF(2)[x], not reduced.
//
// It takes new operands in every cycle. The product of those of cycle c is on product_o in cycle
// c + Stages - 1, for the caller to register. The three masks place the Stages - 1 pipeline cuts
// (see karatsuba); cuts that they leave out become registers on the output.
module polynomial_multiplier #(
  parameter int Width       = 32,
  parameter int Method      = karatsuba_pkg::Simple,
  parameter int Threshold   = 1,
  parameter int Stages      = 1,
  parameter int OperandCuts = 0,
  parameter int LeafCuts    = 0,
  parameter int ProductCuts = 0
) (
  input  logic               clk_i,
  input  logic [  Width-1:0] a_i,
  input  logic [  Width-1:0] b_i,
  output logic [2*Width-2:0] product_o
);

  localparam int Cuts = $countones(OperandCuts) + $countones(LeafCuts) + $countones(ProductCuts);

  if (Width < 1 || Threshold < 1) begin : gen_illegal_width
    $error("Width and Threshold must be at least 1");
  end
  if (Method < karatsuba_pkg::Simple || Method > karatsuba_pkg::Schoolbook) begin : gen_illegal_method
    $error("Method must be one of those in karatsuba_pkg");
  end
  if (Stages <= Cuts) begin : gen_illegal_stages
    $error("Stages must exceed the number of cuts");
  end

  logic [2*Width-2:0] product;

  karatsuba #(
    .Width(Width), .Method(Method), .Threshold(Threshold),
    .OperandCuts(OperandCuts), .LeafCuts(LeafCuts), .ProductCuts(ProductCuts)
  ) u_tree (
    .clk_i, .a_i, .b_i, .product_o(product)
  );

  if (Stages - 1 > Cuts) begin : gen_output_registers
    delay_line #(.Width(2 * Width - 1), .Cycles(Stages - 1 - Cuts)) u_delay (
      .clk_i, .value_i(product), .value_o(product_o)
    );
  end else begin : gen_output_wires
    assign product_o = product;
  end

endmodule
