// Digit-serial Massey-Omura multiplier: product = x * y in a Gaussian normal basis. The product
// needs no reduction.
//
// Digit F-blocks give Digit bits of the product a cycle, while both operands rotate past them.
// With Steps = ceil(Bits / Digit) and start_i in cycle 0, the product is ready in cycle
// Steps + Stages, when busy_o falls. The next may start in cycle Steps; product_o holds until
// its first digit arrives.
module massey_omura #(
    parameter int Digit  = 11,
    parameter int Stages = 2
) (
    input  logic                              clk_i,
    input  logic                              rst_ni,
    input  logic                              start_i,
    input  logic [normal_basis_pkg::Bits-1:0] x_i,
    input  logic [normal_basis_pkg::Bits-1:0] y_i,
    output logic                              busy_o,
    output logic [normal_basis_pkg::Bits-1:0] product_o
);

  localparam int Bits = normal_basis_pkg::Bits;
  localparam int Steps = (Bits + Digit - 1) / Digit;
  localparam int StepBits = $clog2(Steps + 1);
  // The steps give this many bits too many. Starting that far below bit 0 lets them fall out of
  // the bottom of the product register.
  localparam int Surplus = Steps * Digit - Bits;
  // Equal banks of F-blocks are compiled and synthesised once, however large the digit.
  localparam int BankSize = 16;

  if (Digit < 1 || Digit > Bits || Stages < 1 || Stages > 3) begin : gen_illegal
    $error("massey_omura needs a digit of 1 to Bits and 1 to 3 stages");
  end

  function automatic logic [Bits-1:0] rotate_down(logic [Bits-1:0] value, int places);
    rotate_down = (value >> places) | (value << (Bits - places));
  endfunction

  logic [Bits-1:0] x_q, y_q, product_q;
  logic [StepBits-1:0] steps_left_q;
  logic [Digit-1:0] digit;
  // Bit s: stage s + 1 of the F-blocks works on a digit.
  logic [Stages-1:0] active_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      steps_left_q <= '0;
      active_q <= '0;
    end else begin
      if (start_i) steps_left_q <= StepBits'(Steps);
      else if (active_q[0]) steps_left_q <= steps_left_q - 1'b1;
      active_q <= Stages'({active_q, start_i || (active_q[0] && steps_left_q != StepBits'(1))});
    end
  end

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      x_q <= x_i;
      y_q <= y_i;
    end else if (active_q[0]) begin
      x_q <= rotate_down(x_q, Digit);
      y_q <= rotate_down(y_q, Digit);
    end
    if (active_q[Stages-1]) product_q <= Bits'({digit, product_q} >> Digit);
  end

  for (genvar bank = 0; bank * BankSize < Digit; bank++) begin : gen_bank
    localparam int First = bank * BankSize;
    localparam int Count = Digit - First < BankSize ? Digit - First : BankSize;
    localparam int Offset = (Bits + First - Surplus) % Bits;

    f_blocks #(
        .Count (Count),
        .Stages(Stages)
    ) u_blocks (
        .clk_i,
        .x_i   (rotate_down(x_q, Offset)),
        .y_i   (rotate_down(y_q, Offset)),
        .bits_o(digit[First+:Count])
    );
  end

  assign busy_o = active_q != '0;
  assign product_o = product_q;

`ifndef SYNTHESIS
  always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
    assert (!start_i || steps_left_q <= StepBits'(1))
    else $error("a product started before the last step");
  end
`endif

endmodule
