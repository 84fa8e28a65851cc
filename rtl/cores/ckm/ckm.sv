// The combinational Karatsuba multiplier (CKM) of Ernst et al. behind an 8-bit interface:
// product = a·b in GF(2)[x], not reduced. All values travel lowest byte first.
//
//   write_i   shifts data_i into operand a (address_i = 0) or b (1): ceil(Width / 8) bytes each
//   start_i   starts the product; done_o is high from Stages cycles later until the next start
//   read_i    brings the next of the product's ceil((2·Width - 1) / 8) bytes to data_o
module ckm #(
  parameter int Width       = 32,
  parameter int Method      = karatsuba_pkg::Simple,
  parameter int Threshold   = 1,
  parameter int Stages      = 1,
  parameter int OperandCuts = 0,  // polynomial_multiplier explains the cuts
  parameter int LeafCuts    = 0,
  parameter int ProductCuts = 0
) (
  input  logic       clk_i,      // clock
  input  logic       rst_ni,     // asynchronous reset, active low
  input  logic       write_i,    // takes data_i in this cycle
  input  logic       address_i,  // 0: operand a; 1: operand b
  input  logic [7:0] data_i,     // the byte to write
  input  logic       start_i,    // starts the product
  output logic       done_o,     // the product is ready
  input  logic       read_i,     // moves on to the next byte
  output logic [7:0] data_o      // the next byte of the result
);

  localparam int OperandBits = 8 * ((Width + 7) / 8);
  localparam int ProductBits = 8 * ((2 * Width + 6) / 8);

  logic [OperandBits-1:0] a_q, b_q;

  always_ff @(posedge clk_i) begin
    if (write_i && !address_i) a_q <= OperandBits'({data_i, a_q} >> 8);
    if (write_i && address_i) b_q <= OperandBits'({data_i, b_q} >> 8);
  end

  logic [2*Width-2:0] product;

  polynomial_multiplier #(
    .Width(Width), .Method(Method), .Threshold(Threshold), .Stages(Stages),
    .OperandCuts(OperandCuts), .LeafCuts(LeafCuts), .ProductCuts(ProductCuts)
  ) u_multiplier (
    .clk_i, .a_i(a_q[Width-1:0]), .b_i(b_q[Width-1:0]), .product_o(product)
  );

  // The multiplier works in every cycle. A token moves along with the one product that is wanted.
  logic [Stages-1:0] in_stage;

  if (Stages == 1) begin : gen_combinational
    assign in_stage = start_i;
  end else begin : gen_pipelined
    logic [Stages-2:0] token_q;

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) token_q <= '0;
      else token_q <= in_stage[Stages-2:0];
    end

    assign in_stage = {token_q, start_i};
  end

  logic [ProductBits-1:0] product_q;
  logic done_q;

  // Reading rotates the register, so the product can be read again.
  always_ff @(posedge clk_i) begin
    if (in_stage[Stages-1]) product_q <= ProductBits'(product);
    else if (read_i) product_q <= ProductBits'({product_q[7:0], product_q} >> 8);
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) done_q <= 1'b0;
    else done_q <= in_stage[Stages-1] || (done_q && !start_i);
  end

  assign done_o = done_q;
  assign data_o = product_q[7:0];

endmodule
