// Divides an integer by tau again and again, where tau^2 = s * tau - 2, with no carry chain.
//
// The quotient d0 + d1 * tau is held in borrow-save form: each number is a `plus` word minus a
// `minus` word. A step removes the lowest digit of d0, which is -1, 0 or 1, and leaves 2h. Since
// 2 / tau = s - tau, the next quotient is (d1 + s * h) - h * tau. Halving is a shift, negating
// swaps two words, and the one addition is two rows of full adders, however wide the scalar.
module tau_divider #(
    parameter int Bits = 163,
    parameter int CurveA = 1  // s is +1 for a = 1, and -1 for a = 0
) (
    input  logic            clk_i,
    input  logic            step_i,         // takes a step; otherwise it loads scalar_i
    input  logic [Bits-1:0] scalar_i,
    output logic            digit_plus_o,   // the digit that this step removes is plus - minus
    output logic            digit_minus_o,
    output logic            rest_odd_o      // h + d1 is odd: what is left is 2 modulo tau^2
);

  logic [Bits-1:0] d0_plus_q, d0_minus_q;
  logic [Bits-2:0] d1_plus_q, d1_minus_q;

  logic [Bits-2:0] h_plus, h_minus;
  assign {h_plus, digit_plus_o} = d0_plus_q;
  assign {h_minus, digit_minus_o} = d0_minus_q;
  assign rest_odd_o = h_plus[0] ^ h_minus[0] ^ d1_plus_q[0] ^ d1_minus_q[0];

  logic [Bits-2:0] sh_plus, sh_minus;
  assign {sh_plus, sh_minus} = CurveA == 1 ? {h_plus, h_minus} : {h_minus, h_plus};

  // A full adder with one input inverted gives x + y - z = 2 * carry - parity.
  function automatic logic [Bits-2:0] carry(logic [Bits-2:0] x, logic [Bits-2:0] y,
                                            logic [Bits-2:0] z);
    carry = (x & y) | ((x | y) & ~z);
  endfunction

  // d1 + sh_plus = up - down. Then up - down - sh_minus = sum_plus - sum_minus.
  logic [Bits-1:0] up, sum_plus, sum_minus;
  logic [Bits-2:0] down;
  assign up = {carry(d1_plus_q, sh_plus, d1_minus_q), 1'b0};
  assign down = d1_plus_q ^ sh_plus ^ d1_minus_q;
  assign sum_minus = {carry(down, sh_minus, up[Bits-2:0]), 1'b0};
  assign sum_plus = up ^ {1'b0, down ^ sh_minus};

  always_ff @(posedge clk_i) begin
    if (!step_i) begin
      d0_plus_q  <= scalar_i;
      d0_minus_q <= '0;
      d1_plus_q  <= '0;
      d1_minus_q <= '0;
    end else begin
      d0_plus_q  <= sum_plus;
      d0_minus_q <= sum_minus;
      d1_plus_q  <= h_minus;
      d1_minus_q <= h_plus;
    end
  end

endmodule
