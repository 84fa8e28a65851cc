// The arithmetic of one cycle, all combinational and all reduced:
//
//   ports_i -> squarers and quads -> sums -> multiplier -> sums -> result0_o, result1_o
//                                 -> sum  -> cascade    ->
//
// The cascade is the slides' quad block: it raises its operand to the power 4^count_i, or to
// 2^count_i if it is built of squarers.
module quad_alu #(
  parameter int M = 5,
  parameter logic [M:0] Poly = 6'b100101
) (
  input  logic                                      clk_i,
  input  logic                                      rst_ni,
  input  logic [quad_pkg::Ports*M-1:0]              ports_i,
  input  logic [quad_pkg::Sums*quad_pkg::Terms-1:0] enables_i,
  input  logic [quad_program_pkg::CountBits-1:0]    count_i,
  output logic [M-1:0]                              result0_o,
  output logic [M-1:0]                              result1_o
);

  localparam int Terms = quad_pkg::Terms;
  localparam int PortTerms = quad_pkg::PortTerms;

  logic [PortTerms*M-1:0] terms;

  for (genvar term = 0; term < PortTerms; term++) begin : gen_term
    localparam int Port = term / 3;
    localparam int Squarings = term % 3;

    if (Squarings == 0) begin : gen_plain
      assign terms[term*M+:M] = ports_i[Port*M+:M];
    end else if (quad_program_pkg::Needed[term]) begin : gen_raised
      field_square #(.M(M), .Poly(Poly), .Times(Squarings)) u_square (
        .a_i     (ports_i[Port*M+:M]),
        .square_o(terms[term*M+:M])
      );
    end else begin : gen_unneeded
      assign terms[term*M+:M] = '0;
    end
  end

  logic [M-1:0] a, b, product;
  quad_sum #(.M(M), .Sum(quad_pkg::SumA), .Offered(PortTerms)) u_a (
    .terms_i  (terms),
    .enables_i(enables_i[quad_pkg::SumA*Terms+:Terms]),
    .sum_o    (a)
  );
  quad_sum #(.M(M), .Sum(quad_pkg::SumB), .Offered(PortTerms)) u_b (
    .terms_i  (terms),
    .enables_i(enables_i[quad_pkg::SumB*Terms+:Terms]),
    .sum_o    (b)
  );
  field_multiplier #(.M(M), .Poly(Poly)) u_multiplier (
    .clk_i,
    .rst_ni,
    .start_i  (1'b1),
    .a_i      (a),
    .b_i      (b),
    .product_o(product)
  );

  logic [M-1:0] base, power;
  quad_sum #(.M(M), .Sum(quad_pkg::SumCascade), .Offered(PortTerms)) u_base (
    .terms_i  (terms),
    .enables_i(enables_i[quad_pkg::SumCascade*Terms+:Terms]),
    .sum_o    (base)
  );
  square_cascade #(
    .M     (M),
    .Poly  (Poly),
    .Length(quad_program_pkg::Cascade),
    .Times (quad_program_pkg::SquaringsPerLink)
  ) u_cascade (
    .a_i    (base),
    .count_i(count_i),
    .power_o(power)
  );

  logic [(PortTerms+2)*M-1:0] late_terms;
  assign late_terms[PortTerms*M-1:0]            = terms;
  assign late_terms[quad_pkg::TermProduct*M+:M] = product;
  assign late_terms[quad_pkg::TermPower*M+:M]   = power;

  quad_sum #(.M(M), .Sum(quad_pkg::SumResult), .Offered(PortTerms + 2)) u_result0 (
    .terms_i  (late_terms),
    .enables_i(enables_i[quad_pkg::SumResult*Terms+:Terms]),
    .sum_o    (result0_o)
  );
  quad_sum #(.M(M), .Sum(quad_pkg::SumResult + 1), .Offered(PortTerms + 2)) u_result1 (
    .terms_i  (late_terms),
    .enables_i(enables_i[(quad_pkg::SumResult+1)*Terms+:Terms]),
    .sum_o    (result1_o)
  );

endmodule
