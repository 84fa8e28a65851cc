// The arithmetic of one cycle, all combinational and all reduced:
//
//   ports_i -> squarers and quads -> sums -> multiplier -> sums -> result0_o, result1_o
//                                 -> sum  -> cascade    ->
//
// The cascade is the slides' quad block: it raises its operand to the power 4^count_i, or to
// 2^count_i if it is built of squarers. A multiplier of several cycles can take the place of ours:
// multiplies_i starts it, and the program keeps its operands steady until it has finished.
module quad_alu #(
  parameter int M = 113,
  parameter logic [M:0] Poly = 114'h2_0000_0000_0000_0000_0000_0000_0201
) (
  input  logic                                   clk_i,
  input  logic                                   rst_ni,
  input  logic [2*quad_program_pkg::Banks*M-1:0] ports_i,
  input  quad_program_pkg::sums_t                enables_i,
  input  logic [quad_program_pkg::CountBits-1:0] count_i,
  input  logic                                   multiplies_i,
  output logic [M-1:0]                           result0_o,
  output logic [M-1:0]                           result1_o
);

  // In the order of quad_program_pkg::term_e: each read port as it is, squared, and squared twice.
  localparam int PortTerms = quad_program_pkg::PortTerms;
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
  quad_sum #(.M(M), .Offered(PortTerms), .Wired(quad_program_pkg::WiredA)) u_a (
    .terms_i(terms), .enables_i(enables_i.a), .sum_o(a)
  );
  quad_sum #(.M(M), .Offered(PortTerms), .Wired(quad_program_pkg::WiredB)) u_b (
    .terms_i(terms), .enables_i(enables_i.b), .sum_o(b)
  );
  field_multiplier #(.M(M), .Poly(Poly), .Segments(1)) u_multiplier (
    .clk_i,
    .rst_ni,
    .start_i  (multiplies_i),
    .a_i      (a),
    .b_i      (b),
    .product_o(product)
  );

  logic [M-1:0] base, power;
  quad_sum #(.M(M), .Offered(PortTerms), .Wired(quad_program_pkg::WiredBase)) u_base (
    .terms_i(terms), .enables_i(enables_i.base), .sum_o(base)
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
  assign late_terms = {power, product, terms};

  quad_sum #(.M(M), .Offered(PortTerms + 2), .Wired(quad_program_pkg::WiredResult0)) u_result0 (
    .terms_i(late_terms), .enables_i(enables_i.result0), .sum_o(result0_o)
  );
  quad_sum #(.M(M), .Offered(PortTerms + 2), .Wired(quad_program_pkg::WiredResult1)) u_result1 (
    .terms_i(late_terms), .enables_i(enables_i.result1), .sum_o(result1_o)
  );

endmodule
