// Scalar multiplication k*P on y^2 + xy = x^3 + ax^2 + b over GF(2^M), by the Montgomery ladder.
//
// Write k, x, y and b (address_i = 0, 1, 2, 3; a is not needed), then raise start_i for a cycle.
// When done_o rises, (x_o, y_o) is k*P, unless infinity_o says that it is the point at infinity.
// With invert_i beside start_i, x_o becomes 1/x instead. Results hold until the next start and
// operands until they are written again. Writes and starts are ignored while busy_o is high.
//
// Any k below 2^M and any point on the curve is allowed; the point is not checked. The formulas
// are in the .ucode listings, from which ladder_program_pkg is generated: the control words, the
// number of working registers, and the wires of every multiplexer.
module ladder #(
  parameter int M = 5,
  // The field polynomial: bit i is the coefficient of x^i.
  parameter logic [M:0] Poly = 6'b100101,
  // 1 starts at the highest set bit of k, as the paper does; 0 always takes M steps.
  parameter int SkipZeros = 0
) (
  input  logic         clk_i,      // the clock
  input  logic         rst_ni,     // asynchronous reset, active low
  input  logic         write_i,    // stores data_i in the operand at address_i
  input  logic [1:0]   address_i,  // 0 k, 1 x, 2 y, 3 b
  input  logic [M-1:0] data_i,     // a scalar, or a field element in polynomial basis
  input  logic         start_i,    // starts an operation
  input  logic         invert_i,   // with start_i: 1/x instead of k*P
  output logic         busy_o,     // an operation is under way
  output logic         done_o,     // the result is ready; high until the next start
  output logic [M-1:0] x_o,        // the x-coordinate of k*P, or 1/x
  output logic [M-1:0] y_o,        // the y-coordinate of k*P
  output logic         infinity_o  // k*P is the point at infinity: ignore x_o and y_o
);

  localparam int Registers = ladder_program_pkg::Registers;
  localparam int Stored = ladder_program_pkg::Stored;
  localparam int Results = ladder_program_pkg::Results;
  localparam int UnitMuxes = ladder_program_pkg::UnitMuxes;
  localparam int SelectBits = ladder_program_pkg::SelectBits;

  if (M != ladder_program_pkg::FieldBits) begin : gen_bad_field
    $error("ladder: the program's inversion was generated for another field size");
  end

  logic loading;
  assign loading = write_i && !busy_o;

  logic key_bit, next_bit, last_bit, advance;
  key_scanner #(.M(M), .SkipZeros(SkipZeros)) u_key (
    .clk_i,
    .rst_ni,
    .write_i   (loading && address_i == ladder_pkg::AddressK),
    .k_i       (data_i),
    .restart_i (start_i && !busy_o),
    .advance_i (advance),
    .bit_o     (key_bit),
    .next_bit_o(next_bit),
    .last_o    (last_bit)
  );

  logic [ladder_program_pkg::Muxes*SelectBits-1:0] selects;
  logic [Registers-1:0] writes;
  logic [ladder_program_pkg::Multipliers-1:0] multiplies;
  logic [ladder_program_pkg::CountBits-1:0] count;
  logic is_zero;
  ladder_sequencer u_sequencer (
    .clk_i,
    .rst_ni,
    .start_i,
    .invert_i,
    .busy_o,
    .done_o,
    .bit_i       (key_bit),
    .next_bit_i  (next_bit),
    .last_bit_i  (last_bit),
    .advance_o   (advance),
    .is_zero_i   (is_zero),
    .infinity_o,
    .selects_o   (selects),
    .writes_o    (writes),
    .multiplies_o(multiplies),
    .count_o     (count)
  );

  logic [M-1:0] x_q, y_q, b_q;
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {x_q, y_q, b_q} <= '0;
    end else if (loading) begin
      if (address_i == ladder_pkg::AddressX) x_q <= data_i;
      if (address_i == ladder_pkg::AddressY) y_q <= data_i;
      if (address_i == ladder_pkg::AddressB) b_q <= data_i;
    end
  end

  // x, y, b and the working registers, side by side; then the results of all units.
  logic [Stored*M-1:0] stored;
  logic [Results*M-1:0] results;
  assign stored[3*M-1:0] = {b_q, y_q, x_q};

  ladder_alu #(.M(M), .Poly(Poly)) u_alu (
    .clk_i,
    .rst_ni,
    .stored_i    (stored),
    .selects_i   (selects[UnitMuxes*SelectBits-1:0]),
    .multiplies_i(multiplies),
    .count_i     (count),
    .results_o   (results),
    .is_zero_o   (is_zero)
  );

  for (genvar i = 0; i < Registers; i++) begin : gen_register
    logic [M-1:0] value_d, value_q;
    ladder_mux #(.M(M), .Mux(UnitMuxes + i), .Sources(Stored + Results)) u_source (
      .sources_i({results, stored}),
      .select_i (selects[(UnitMuxes+i)*SelectBits+:SelectBits]),
      .value_o  (value_d)
    );
    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) value_q <= '0;
      else if (writes[i]) value_q <= value_d;
    end
    assign stored[(3+i)*M+:M] = value_q;
  end

  assign x_o = stored[ladder_program_pkg::ResultX*M+:M];
  assign y_o = stored[ladder_program_pkg::ResultY*M+:M];

endmodule
