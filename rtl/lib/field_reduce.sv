// remainder = value mod Poly, for any trinomial or pentanomial of degree M. Combinational.
//
// Since x^M = Poly - x^M in the field, the bits from x^M up fold back in at each lower term of
// Poly. Some of them land above x^M again and must fold once more. So first find the quotient,
// which is all that ever folds, and then fold it once. Each round doubles the number of folds that
// the quotient accounts for: one round serves every NIST field, and no polynomial needs many.
//
// Synthesis merges this module into its parent, where many of its inputs may be constant.
(* flatten *)
module field_reduce #(
  parameter int         M     = 5,
  parameter logic [M:0] Poly  = 6'b100101,
  parameter int         Width = 2 * M - 1   // more than M
) (
  input  logic [Width-1:0] value_i,
  output logic [    M-1:0] remainder_o
);

  // Poly = x^M + x^Tap1 + 1, or x^M + x^Tap1 + x^Tap2 + x^Tap3 + 1.
  localparam logic [M:0] One = 1;
  localparam bit Pentanomial = $countones(Poly) == 5;
  localparam int Tap1 = $clog2(Poly ^ (One << M)) - 1;
  localparam int Tap2 = Pentanomial ? $clog2(Poly ^ (One << M) ^ (One << Tap1)) - 1 : 0;
  localparam int Tap3 = Pentanomial ? $clog2(Poly & ((One << Tap2) - One)) - 1 : 0;

  localparam int Excess = Width - M;
  localparam int Folds  = (Excess + M - Tap1 - 1) / (M - Tap1);
  localparam int Rounds = $clog2(Folds);

  if (!Poly[M] || !Poly[0] || !(Pentanomial || $countones(Poly) == 3)) begin : gen_illegal_poly
    $error("Poly must be a trinomial or a pentanomial of degree M");
  end
  if (Excess < 1) begin : gen_illegal_width
    $error("Width must exceed M");
  end

  for (genvar round = 0; round <= Rounds; round++) begin : gen_round
    /* verilator lint_off UNUSEDSIGNAL */  // only the low M bits of the last one matter
    logic [Excess-1:0] quotient;
    /* verilator lint_on UNUSEDSIGNAL */

    if (round == 0) begin : gen_excess
      assign quotient = value_i[Width-1:M];
    end else begin : gen_refold
      localparam int Reach = 2 ** (round - 1);

      logic [Excess-1:0] q;
      assign q = gen_round[round-1].quotient;
      assign quotient = q ^ (q >> Reach * M) ^ (q >> Reach * (M - Tap1)) ^
          (Pentanomial ? (q >> Reach * (M - Tap2)) ^ (q >> Reach * (M - Tap3)) : '0);
    end
  end

  logic [M-1:0] fold;
  assign fold = M'(gen_round[Rounds].quotient);
  assign remainder_o = value_i[M-1:0] ^ fold ^ (fold << Tap1) ^
      (Pentanomial ? (fold << Tap2) ^ (fold << Tap3) : '0);

endmodule
