// quotient = x / y modulo p, by the radix-4 binary GCD, one step a cycle. Only partly reduced.
//
// It starts from A = y, B = p, U = x, V = 0, and keeps U * y = A * x and V * y = B * x modulo p
// while it shrinks A and B. When A is 0, B is the GCD, +1 or -1, and so V is the quotient or its
// negative. Every decision reads only the two lowest digits, so nothing is ever compared.
//
// The operands are read in the cycle of start_i. ready_o returns two cycles after the last step;
// there are about 1.2 * Bits steps, depending on y.
module rsd_divider #(
  parameter int Bits = 256
) (
  input  logic              clk_i,
  input  logic              rst_ni,
  input  logic              start_i,
  input  logic [2*Bits-1:0] x_i,
  input  logic [2*Bits-1:0] y_i,
  output logic [2*Bits-1:0] quotient_o,
  output logic              zero_divisor_o,  // With ready_o: y was 0, p or -p.
  output logic              ready_o
);

  localparam logic [Bits-1:0] Prime = Bits'(rsd_pkg::nist_prime(Bits));
  localparam logic [Bits-1:0] None = '0;
  localparam int DeltaBits = 10;

  function automatic logic [1:0] residue(input logic [2*Bits-1:0] number);
    residue = rsd_pkg::modulo_4(2'(number >> Bits), 2'(number));
  endfunction

  function automatic logic [2*Bits-1:0] negated(input logic [2*Bits-1:0] number);
    negated = {number[0+:Bits], number[Bits+:Bits]};
  endfunction

  logic [2*Bits-1:0] a_d, a_q, b_q, u_d, u_q, v_q;
  logic signed [DeltaBits-1:0] delta_d, delta_q;  // A bound on A's length, less one on B's.
  logic busy_q, swapped_q;

  // An even A is divided by 4 or 2. For an odd one, either A + B or A - B is a multiple of 4 and
  // takes the place of the longer of the two; swapping first makes that one A.
  logic odd, halve, swap, subtract;
  assign odd      = residue(a_q) == 2'd1 || residue(a_q) == 2'd3;
  assign halve    = residue(a_q) == 2'd2;
  assign swap     = odd && delta_q[DeltaBits-1];
  assign subtract = residue(a_q) == residue(b_q);
  assign delta_d  = (swap ? -delta_q : delta_q) - DeltaBits'(odd || halve ? 1 : 2);

  logic [2*Bits-1:0] a_swapped, b_swapped, u_swapped, v_swapped;
  assign {a_swapped, b_swapped} = swap ? {b_q, a_q} : {a_q, b_q};
  assign {u_swapped, v_swapped} = swap ? {v_q, u_q} : {u_q, v_q};

  logic [2*Bits+1:0] a_sum, u_sum;
  rsd_compact_adder #(.Digits(Bits)) u_a_adder (
    .a_i(a_swapped), .b_i(subtract ? negated(b_swapped) : b_swapped), .carry_i(2'b00), .sum_o(a_sum)
  );
  rsd_compact_adder #(.Digits(Bits)) u_u_adder (
    .a_i(u_swapped), .b_i(subtract ? negated(v_swapped) : v_swapped), .carry_i(2'b00), .sum_o(u_sum)
  );

  // Every step ends by dividing by 4, so halving doubles first.
  function automatic logic [2*Bits+1:0] dividend(input logic [2*Bits-1:0] number,
                                                 input logic twice);
    dividend = twice ? {number[Bits+:Bits], 1'b0, number[0+:Bits], 1'b0}
                     : {1'b0, number[Bits+:Bits], 1'b0, number[0+:Bits]};
  endfunction

  logic [Bits:0] a_plus, a_minus, u_plus, u_minus;
  assign {a_plus, a_minus} = odd ? a_sum : dividend(a_q, halve);
  assign {u_plus, u_minus} = odd ? u_sum : dividend(u_q, halve);
  assign a_d = {Bits'(a_plus >> 2), Bits'(a_minus >> 2)};

  // U is divided modulo p: first a multiple of p makes its two lowest digits zero.
  logic [1:0] u_residue;
  logic [2*Bits+1:0] multiple;
  assign u_residue = rsd_pkg::modulo_4(u_plus[1:0], u_minus[1:0]);
  always_comb begin
    if (u_residue == 2'd0) multiple = '0;
    else if (u_residue == 2'd2) multiple = {Prime, 2'b00, None};          // 2p
    else if (u_residue == Prime[1:0]) multiple = {None, 2'b00, Prime};    // -p
    else multiple = {1'b0, Prime, 1'b0, None};                            // p
  end

  logic [Bits+1:0] exact_plus, exact_minus;
  rsd_compact_adder #(.Digits(Bits + 1)) u_prime_adder (
    .a_i({u_plus, u_minus}), .b_i(multiple), .carry_i(2'b00), .sum_o({exact_plus, exact_minus})
  );
  assign u_d = {Bits'(exact_plus >> 2), Bits'(exact_minus >> 2)};

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      a_q       <= y_i;
      b_q       <= {Prime, None};
      u_q       <= x_i;
      v_q       <= '0;
      delta_q   <= '0;
      swapped_q <= 1'b0;
    end else if (busy_q) begin
      a_q     <= a_d;
      u_q     <= u_d;
      delta_q <= delta_d;
      if (swap) begin
        b_q       <= a_q;
        v_q       <= u_q;
        swapped_q <= 1'b1;
      end
    end
  end

  // Zero is the one value with a single form: every digit is zero. The step taken while the test
  // is registered does no harm, as it leaves B and V alone.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) busy_q <= 1'b0;
    else busy_q <= start_i || (busy_q && a_q[Bits+:Bits] != a_q[0+:Bits]);
  end

  // Zeros coded 11 become 00 on the way out.
  logic [2*Bits-1:0] v_plain;
  assign v_plain    = v_q & ~negated(v_q);
  assign quotient_o = residue(b_q) == 2'd1 ? v_plain : negated(v_plain);

  // Without a swap B is still p, so the GCD is not 1.
  assign zero_divisor_o = !swapped_q;
  assign ready_o        = !busy_q;

endmodule
