// product = a·b mod Poly, reduced. The generated multiplier_pkg says how it is built.
//
// Give the operands and start_i in one cycle, c. The product is on product_o in one cycle, for
// the caller to register:
//
//                      product_o in cycle     next start_i from cycle
//   one segment        c + Stages - 1         c + 1
//   several segments   c + Steps + Stages     c + Steps
module field_multiplier #(
  parameter int         M        = 113,
  parameter logic [M:0] Poly     = 114'h2_0000_0000_0000_0000_0000_0000_0201,
  parameter int         Segments = multiplier_pkg::Segments  // that, or 1 for a bit-parallel one
) (
  input  logic         clk_i,
  /* verilator lint_off UNUSEDSIGNAL */  // with one segment there is nothing to reset or to start
  input  logic         rst_ni,
  input  logic         start_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  logic [M-1:0] a_i,
  input  logic [M-1:0] b_i,
  output logic [M-1:0] product_o
);

  if (Segments == 1) begin : gen_parallel
    logic [2*M-2:0] unreduced;

    polynomial_multiplier #(
      .Width      (M),
      .Method     (multiplier_pkg::method()),
      .Threshold  (multiplier_pkg::Threshold),
      .Stages     (multiplier_pkg::Stages),
      .OperandCuts(multiplier_pkg::OperandCuts),
      .LeafCuts   (multiplier_pkg::LeafCuts),
      .ProductCuts(multiplier_pkg::ProductCuts)
    ) u_ckm (
      .clk_i, .a_i, .b_i, .product_o(unreduced)
    );

    field_reduce #(.M(M), .Poly(Poly)) u_reduce (.value_i(unreduced), .remainder_o(product_o));
  end else begin : gen_segments
    logic [M-1:0] a_q, b_q;
    logic start_q, unused_valid;

    always_ff @(posedge clk_i) begin
      if (start_i) begin
        a_q <= a_i;
        b_q <= b_i;
      end
    end

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) start_q <= 1'b0;
      else start_q <= start_i;
    end

    segment_multiplier #(.M(M), .Poly(Poly)) u_msk (
      .clk_i, .rst_ni, .start_i(start_q), .a_i(a_q), .b_i(b_q), .product_o, .valid_o(unused_valid)
    );
  end

endmodule
