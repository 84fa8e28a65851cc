// Scalar multiplication k*P on y^2 + xy = x^3 + ax^2 + b over GF(2^M), by the Montgomery ladder.
//
// Write k, x, y and b (address_i = 0, 1, 2, 3; a is not needed), then raise start_i for a cycle.
// When done_o rises, (x_o, y_o) is k*P, unless infinity_o says that it is the point at infinity.
// With invert_i beside start_i, x_o becomes 1/x instead. Results hold until the next start and
// operands until they are written again. Writes and starts are ignored while busy_o is high.
//
// Any k below 2^M and any point on the curve is allowed; the point is not checked. The formulas
// are in the .ucode listings, from which ladder_rom and ladder_program_pkg are generated: the
// control words, the number of working registers, and the wires of every multiplexer.
//
// A protected design also takes M random bits, lambda, at address 4. One that blinds the scalar takes
// half the number of points on the curve at 5, and random bits at 6 and 7. They protect one run only.
module ladder #(
  parameter int M = 113,
  // The field polynomial: bit i is the coefficient of x^i.
  parameter logic [M:0] Poly = 114'h2_0000_0000_0000_0000_0000_0000_0201,
  // 1 starts at the highest set bit of k, as the paper does; 0 always takes M steps.
  parameter int SkipZeros = 0
) (
  input  logic         clk_i,      // the clock
  input  logic         rst_ni,     // asynchronous reset, active low
  input  logic         write_i,    // stores data_i in the operand at address_i
  input  logic [ladder_program_pkg::OperandBits-1:0]
                       address_i,  // 0 k, 1 x, 2 y, 3 b
  input  logic [M-1:0] data_i,     // a scalar, or a field element in polynomial basis
  input  logic         start_i,    // starts an operation
  input  logic         invert_i,   // with start_i: 1/x instead of k*P
  output logic         busy_o,     // an operation is under way
  output logic         done_o,     // the result is ready; high until the next start
  output logic [M-1:0] x_o,        // the x-coordinate of k*P, or 1/x
  output logic [M-1:0] y_o,        // the y-coordinate of k*P
  output logic         infinity_o  // k*P is the point at infinity: ignore x_o and y_o
);

  localparam int KeyBits = ladder_program_pkg::KeyBits;
  localparam int Registers = ladder_program_pkg::Registers;
  localparam int Stored = ladder_program_pkg::Stored;
  localparam int Results = ladder_program_pkg::Results;
  localparam int Row = ladder_program_pkg::RowBits;

  if (M != ladder_program_pkg::FieldBits) begin : gen_bad_field
    $error("ladder: the program's inversion was generated for another field size");
  end

  point_bus_pkg::loads_t loads;
  logic start;
  point_bus u_bus (
    .clk_i, .rst_ni, .write_i, .address_i(3'(address_i)), .start_i,
    .busy_i(busy_o), .done_i(done_o),
    .loads_o(loads), .start_o(start)
  );

  logic loading;
  assign loading = write_i && !busy_o;

  logic [KeyBits-1:0] key;
  logic writes_key, restart, key_bit, next_bit, next_mask, last_bit, unused_last, advance;

  if (KeyBits > M) begin : gen_blinding
    ladder_blinder #(
      .M(M), .KeyBits(KeyBits),
      .FactorBits(ladder_program_pkg::FactorBits), .Word(ladder_program_pkg::BlindingWord)
    ) u_blinder (
      .clk_i, .rst_ni, .data_i,
      .load_k_i         (loads.k),
      .load_half_order_i(loading && 3'(address_i) == ladder_pkg::AddressHalfOrder),
      .load_factor_i    (loading && 3'(address_i) == ladder_pkg::AddressFactor),
      .start_i          (start && !invert_i),
      .ready_o          (writes_key),
      .blinded_o        (key)
    );
    ladder_masks #(.M(M), .Poly(Poly)) u_masks (
      .clk_i, .load_i(loading && 3'(address_i) == ladder_pkg::AddressSeed), .seed_i(data_i),
      .advance_i(advance), .next_mask_o(next_mask)
    );

    // The program waits meanwhile, and the scanner starts again when it has the new key.
    logic has_key_q;
    always_ff @(posedge clk_i) has_key_q <= writes_key;
    assign restart = start || has_key_q;
  end else begin : gen_plain_key
    assign {key, writes_key, restart, next_mask} = {data_i, loads.k, start, 1'b0};
  end

  key_scanner #(.M(KeyBits), .SkipZeros(SkipZeros)) u_key (
    .clk_i, .rst_ni, .write_i(writes_key), .k_i(key), .restart_i(restart), .advance_i(advance),
    .bit_o(key_bit), .next_bit_o(next_bit), .last_o(unused_last), .next_last_o(last_bit)
  );

  ladder_program_pkg::selects_t selects;
  logic [Registers-1:0] writes;
  logic [ladder_program_pkg::Multipliers-1:0] multiplies;
  logic [ladder_program_pkg::CountBits-1:0] count;
  logic moving_on, is_zero;
  ladder_sequencer u_sequencer (
    .clk_i,
    .rst_ni,
    .start_i     (start),
    .invert_i,
    .busy_o,
    .done_o,
    .bit_i       (key_bit),
    .next_bit_i  (next_bit),
    .next_mask_i (next_mask),
    .last_bit_i  (last_bit),
    .advance_o   (advance),
    .is_zero_i   (is_zero),
    .infinity_o,
    .moving_on_o (moving_on),
    .selects_o   (selects),
    .writes_o    (writes),
    .multiplies_o(multiplies),
    .count_o     (count)
  );

  logic [M-1:0] x_q, y_q, b_q;
  always_ff @(posedge clk_i) begin
    if (loads.x) x_q <= data_i;
    if (loads.y) y_q <= data_i;
    if (loads.b) b_q <= data_i;
  end

  logic unused_loads;
  assign unused_loads = loads.a ^ loading;

  // In the order of ladder_program_pkg::source_e: x, y, b, the listings' constants and the working
  // registers side by side, and then the results of all units.
  logic [Stored*M-1:0] stored;
  logic [Results*M-1:0] results;
  assign stored[3*M-1:0] = {b_q, y_q, x_q};

  // The listings' further operands follow b on the bus: lambda, and the constants they declare.
  for (genvar i = 1; i <= ladder_program_pkg::Constants; i++) begin : gen_constant
    logic [M-1:0] value_q;
    always_ff @(posedge clk_i)
      if (loading && 32'(address_i) == 32'(point_bus_pkg::AddressB) + i) value_q <= data_i;
    assign stored[(32'(ladder_program_pkg::B)+i)*M+:M] = value_q;
  end

  ladder_alu #(.M(M), .Poly(Poly)) u_alu (
    .clk_i,
    .rst_ni,
    .stored_i    (stored),
    .moving_on_i (moving_on),
    .selects_i   (selects),
    .multiplies_i(multiplies),
    .count_i     (count),
    .results_o   (results),
    .is_zero_o   (is_zero)
  );

  for (genvar i = 0; i < Registers; i++) begin : gen_register
    logic [M-1:0] value_d, value_q;
    ladder_mux #(
      .M(M), .Sources(Stored + Results), .Wires(ladder_program_pkg::StoreWires[i*Row+:Row])
    ) u_source (
      .clk_i, .load_i(moving_on),
      .sources_i({results, stored}), .select_i(selects.store[i]), .value_o(value_d)
    );
    always_ff @(posedge clk_i) if (writes[i]) value_q <= value_d;
    assign stored[(32'(ladder_program_pkg::R0)+i)*M+:M] = value_q;
  end

  assign x_o = stored[ladder_program_pkg::ResultX*M+:M];
  assign y_o = stored[ladder_program_pkg::ResultY*M+:M];

endmodule
