// Recodes a scalar k < 2^Bits as a tau-adic non-adjacent form (tau-NAF) of Bits + 8 digits, lowest
// first, that gives the same multiple of every point on a Koblitz curve.
//
// Written in base tau, k has about 2 * Bits digits. But tau^Bits maps every point to itself, so
// k = low + tau^Bits * high may be replaced by low + high:
//   Reduce   Bits steps divide by tau and keep the remainders, 0 or 1, as `low`.
//   Recode   Bits + 8 steps go on dividing, add `low` back digit by digit, and choose each
//            remainder from -1, 0 and 1 so that the next one is 0.
// The divider's own digits are not the remainders that either pass wants. A small carry,
// c0 + c1 * tau, holds the difference.
//
// busy_o is high for 2 * Bits + 9 cycles after start_i, whatever the scalar.
module tau_converter #(
    parameter int Bits = 163,
    parameter int CurveA = 1
) (
    input  logic            clk_i,
    input  logic            rst_ni,
    input  logic            start_i,     // only while busy_o is low
    input  logic [Bits-1:0] scalar_i,
    output logic            busy_o,
    output logic            valid_o,     // a digit is on the next two ports
    output logic            nonzero_o,
    output logic            negative_o
);

  localparam int Digits = Bits + 8;
  localparam int CountBits = $clog2(Digits);
  // A step adds at most 3 and divides by the square root of 2, so the carry stays below 8.
  localparam int CarryBits = 5;

  if (CurveA != 0 && CurveA != 1) begin : gen_illegal
    $error("tau_converter needs a Koblitz curve, whose a is 0 or 1");
  end

  typedef enum logic [1:0] {
    Idle,
    Reduce,
    Recode
  } pass_e;

  pass_e pass_d, pass_q;
  logic [CountBits-1:0] position_d, position_q;
  logic [Bits-1:0] low_q;
  logic [CarryBits-1:0] c0_q, c1_q;  // two's complement
  logic valid_q, nonzero_q, negative_q;
  logic digit_plus, digit_minus, rest_odd;

  // At rest the divider keeps loading, so that start_i need not reach its hundreds of flip-flops.
  tau_divider #(
      .Bits  (Bits),
      .CurveA(CurveA)
  ) u_divider (
      .clk_i,
      .step_i       (pass_q != Idle),
      .scalar_i,
      .digit_plus_o (digit_plus),
      .digit_minus_o(digit_minus),
      .rest_odd_o   (rest_odd)
  );

  always_comb begin
    pass_d = pass_q;
    position_d = position_q;
    if (pass_q == Idle) begin
      if (start_i) pass_d = Reduce;
      position_d = '0;
    end else if (pass_q == Reduce && position_q == CountBits'(Bits - 1)) begin
      pass_d = Recode;
      position_d = '0;
    end else if (pass_q == Recode && position_q == CountBits'(Digits - 1)) begin
      pass_d = Idle;
    end else begin
      position_d = position_q + 1'b1;
    end
  end

  // Ripple-carry addition in plain logic: at this width, an FPGA's carry chain is the slower way.
  function automatic logic [CarryBits-1:0] add(logic [CarryBits-1:0] x, logic [CarryBits-1:0] y,
                                               logic carry_in);
    logic [CarryBits-1:0] carries;
    carries[0] = carry_in;
    for (int i = 1; i < CarryBits; i++) begin
      carries[i] = (x[i-1] & y[i-1]) | ((x[i-1] | y[i-1]) & carries[i-1]);
    end
    add = x ^ y ^ carries;
  endfunction

  // total is all that stands at this position, and total - remainder = 2 * (half + negative).
  logic recoding, nonzero, negative;
  logic [CarryBits-1:0] digit, total, half;
  assign recoding = pass_q == Recode;
  assign digit = {{(CarryBits - 1) {digit_minus & !digit_plus}}, digit_plus ^ digit_minus};
  assign total = add(c0_q, digit, recoding & low_q[0]);
  assign half = {total[CarryBits-1], total[CarryBits-1:1]};
  assign nonzero = total[0];
  // Solinas's rule: the digit is -1 where the whole number is 3 modulo tau^2.
  assign negative = recoding & nonzero & (total[1] ^ c1_q[0] ^ low_q[1] ^ rest_odd);

  always_ff @(posedge clk_i) begin
    if (pass_q == Idle) begin
      c0_q <= '0;
      c1_q <= '0;
    end else begin
      c0_q  <= CurveA == 1 ? add(c1_q, half, negative) : add(c1_q, ~half, !negative);
      c1_q  <= add('0, ~half, !negative);
      low_q <= {nonzero & !recoding, low_q[Bits-1:1]};
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      pass_q <= Idle;
      position_q <= '0;
      {valid_q, nonzero_q, negative_q} <= '0;
    end else begin
      pass_q <= pass_d;
      position_q <= position_d;
      {valid_q, nonzero_q, negative_q} <= {recoding, recoding & nonzero, negative};
    end
  end

  assign busy_o = pass_q != Idle || valid_q;
  assign {valid_o, nonzero_o, negative_o} = {valid_q, nonzero_q, negative_q};

endmodule
