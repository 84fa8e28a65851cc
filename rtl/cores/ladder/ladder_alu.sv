// The ladder's arithmetic units, in the order in which a value can pass them within one cycle:
//
//   stored_i -> squarers -> multipliers -> adders -> results_o
//   stored_i -> cascade of squarers -> results_o
//   stored_i -> test for zero
//
// A unit's multiplexers are offered the registers and the results of the units before it.
// ladder_program_pkg names the sources that each is wired to. All results are reduced. The
// multipliers, the test and a long cascade are pipelined.
module ladder_alu #(
  parameter int M = 113,
  parameter logic [M:0] Poly = 114'h2_0000_0000_0000_0000_0000_0000_0201
) (
  input  logic                                       clk_i,
  input  logic                                       rst_ni,
  input  logic [ladder_program_pkg::Stored*M-1:0]    stored_i,
  input  logic                                       moving_on_i,  // selects_i apply next cycle
  /* verilator lint_off UNUSEDSIGNAL */  // the registers' selections are for the top module
  input  ladder_program_pkg::selects_t               selects_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  logic [ladder_program_pkg::Multipliers-1:0] multiplies_i,
  input  logic [ladder_program_pkg::CountBits-1:0]   count_i,
  output logic [ladder_program_pkg::Results*M-1:0]   results_o,
  output logic                                       is_zero_o
);

  localparam int Stored = ladder_program_pkg::Stored;
  localparam int Squarers = ladder_program_pkg::Squarers;
  localparam int Multipliers = ladder_program_pkg::Multipliers;
  localparam int Adders = ladder_program_pkg::Adders;
  localparam int Cascade = ladder_program_pkg::Cascade;
  localparam int Row = ladder_program_pkg::RowBits;

  logic [Squarers*M-1:0] squares;
  logic [Multipliers*M-1:0] products;
  logic [Adders*M-1:0] sums;

  for (genvar i = 0; i < Squarers; i++) begin : gen_squarer
    logic [M-1:0] a, square;
    ladder_mux #(
      .M(M), .Sources(Stored), .Wires(ladder_program_pkg::SquarerWires[i*Row+:Row])
    ) u_a (
      .clk_i, .load_i(moving_on_i),
      .sources_i(stored_i), .select_i(selects_i.squarer[i]), .value_o(a)
    );
    field_square #(.M(M), .Poly(Poly)) u_square (.a_i(a), .square_o(square));
    assign squares[i*M+:M] = square;
  end

  for (genvar i = 0; i < Multipliers; i++) begin : gen_multiplier
    localparam int Sources = Stored + Squarers;
    logic [M-1:0] a, b, product;
    ladder_mux #(
      .M(M), .Sources(Sources), .Wires(ladder_program_pkg::MultiplierAWires[i*Row+:Row])
    ) u_a (
      .clk_i, .load_i(moving_on_i),
      .sources_i({squares, stored_i}), .select_i(selects_i.multiplier_a[i]), .value_o(a)
    );
    ladder_mux #(
      .M(M), .Sources(Sources), .Wires(ladder_program_pkg::MultiplierBWires[i*Row+:Row])
    ) u_b (
      .clk_i, .load_i(moving_on_i),
      .sources_i({squares, stored_i}), .select_i(selects_i.multiplier_b[i]), .value_o(b)
    );
    field_multiplier #(.M(M), .Poly(Poly)) u_multiplier (
      .clk_i, .rst_ni, .start_i(multiplies_i[i]), .a_i(a), .b_i(b), .product_o(product)
    );
    assign products[i*M+:M] = product;
  end

  for (genvar i = 0; i < Adders; i++) begin : gen_adder
    localparam int Sources = Stored + Squarers + Multipliers;
    logic [M-1:0] a, b, sum;
    ladder_mux #(
      .M(M), .Sources(Sources), .Wires(ladder_program_pkg::AdderAWires[i*Row+:Row])
    ) u_a (
      .clk_i, .load_i(moving_on_i),
      .sources_i({products, squares, stored_i}), .select_i(selects_i.adder_a[i]), .value_o(a)
    );
    ladder_mux #(
      .M(M), .Sources(Sources), .Wires(ladder_program_pkg::AdderBWires[i*Row+:Row])
    ) u_b (
      .clk_i, .load_i(moving_on_i),
      .sources_i({products, squares, stored_i}), .select_i(selects_i.adder_b[i]), .value_o(b)
    );
    assign sum = a ^ b;
    assign sums[i*M+:M] = sum;
  end

  logic [M-1:0] tested;
  ladder_mux #(.M(M), .Sources(Stored), .Wires(ladder_program_pkg::TesterWires)) u_tested (
    .clk_i, .load_i(moving_on_i),
    .sources_i(stored_i), .select_i(selects_i.tester), .value_o(tested)
  );
  zero_test #(.M(M)) u_test (.clk_i, .value_i(tested), .is_zero_o);

  if (Cascade > 1) begin : gen_cascade
    localparam int Stride = ladder_program_pkg::CascadeStride;
    logic [M-1:0] a, power;
    ladder_mux #(.M(M), .Sources(Stored), .Wires(ladder_program_pkg::CascadeWires)) u_a (
      .clk_i, .load_i(moving_on_i),
      .sources_i(stored_i), .select_i(selects_i.cascade), .value_o(a)
    );
    if (Stride == 0) begin : gen_within_cycle
      square_cascade #(.M(M), .Poly(Poly), .Length(Cascade)) u_cascade (
        .a_i(a), .count_i, .power_o(power)
      );
    end else begin : gen_pipelined
      ladder_cascade #(.M(M), .Poly(Poly), .Length(Cascade), .Stride(Stride)) u_cascade (
        .clk_i, .rst_ni, .a_i(a), .count_i, .power_o(power)
      );
    end
    assign results_o = {power, sums, products, squares};
  end else begin : gen_no_cascade
    logic unused_cascade;
    assign unused_cascade = ^{count_i, ladder_program_pkg::CascadeWires};
    assign results_o = {sums, products, squares};
  end

endmodule
