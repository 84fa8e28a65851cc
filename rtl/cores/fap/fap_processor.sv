// A field arithmetic processor (FAP): storage, an adder, a squarer and 1 to 4 multipliers under a
// microprogram. Each cycle it reads two words for one unit, and writes one word. With more
// than one stage the squarer is pipelined too, or the loop through it would set the clock.
//
// While idle_o is high it takes writes and one command, and shows its result (x_o, y_o), in affine
// coordinates:
//   multiply_i   result = k * P, for the scalar on the scalar ports and the written point P
//   add_i        result = result + P; y of P may be written in the same cycle
//   product_i    product_o = the product of the two written factors, which replace the result
module fap_processor #(
    parameter int Koblitz = 1,
    parameter int Multipliers = 1,
    parameter int Digit = 11,
    parameter int Stages = 2,
    parameter int GapBits = 8
) (
    input logic clk_i,
    input logic rst_ni,

    input logic                              write_i,
    input fap_pkg::word_e                    word_i,
    input logic [normal_basis_pkg::Bits-1:0] data_i,

    input logic multiply_i,
    input logic add_i,
    input logic product_i,

    input  logic               scalar_empty_i,
    input  logic               scalar_bit_i,
    input  logic [GapBits-1:0] scalar_gap_i,
    output logic               scalar_pop_o,

    output logic                              idle_o,
    output logic                              infinity_o,
    output logic [normal_basis_pkg::Bits-1:0] x_o,
    output logic [normal_basis_pkg::Bits-1:0] y_o,
    output logic [normal_basis_pkg::Bits-1:0] product_o
);

  localparam int Bits = normal_basis_pkg::Bits;

  if (Multipliers < 1 || Multipliers > 4) begin : gen_illegal
    $error("fap_processor needs 1 to 4 multipliers");
  end

  // Control

  fap_pkg::routine_e routine, next_routine;
  fap_pkg::action_e action;
  fap_pkg::source_e source;
  logic [fap_program_pkg::AddressBits-1:0] address_a, address_b, destination;
  logic [fap_program_pkg::ShiftBits-1:0] gap, shift;
  logic resting, finish, choice;
  logic base_infinite_q, first_zero_q, second_zero_q;

  fap_control #(
      .Koblitz(Koblitz),
      .GapBits(GapBits)
  ) u_control (
      .clk_i,
      .rst_ni,
      .multiply_i,
      .add_i,
      .base_infinite_i(base_infinite_q),
      .scalar_empty_i,
      .scalar_bit_i,
      .scalar_gap_i,
      .scalar_pop_o,
      .finish_i       (finish),
      .first_zero_i   (first_zero_q),
      .second_zero_i  (second_zero_q),
      .resting_o      (resting),
      .routine_o      (routine),
      .next_routine_o (next_routine),
      .choice_o       (choice),
      .gap_o          (gap),
      .infinity_o
  );

  fap_sequencer u_sequencer (
      .clk_i,
      .rst_ni,
      .routine_i     (routine),
      .next_routine_i(next_routine),
      .finish_o      (finish),
      .choice_i      (choice),
      .gap_i         (gap),
      .action_o      (action),
      .source_o      (source),
      .address_a_o   (address_a),
      .address_b_o   (address_b),
      .destination_o (destination),
      .shift_o       (shift)
  );

  // Arithmetic

  logic [Bits-1:0] operand_a, operand_b, sum, power, product;
  logic [Bits-1:0] products[Multipliers];
  logic [Multipliers-1:0] multiplying;

  assign sum = operand_a ^ operand_b;

  normal_squarer #(
      .Bits(Bits),
      .CountBits(fap_program_pkg::ShiftBits),
      .Cut(Stages > 1)
  ) u_squarer (
      .clk_i,
      .value_i(operand_a),
      .count_i(shift),
      .power_o(power)
  );

  for (genvar unit = 0; unit < Multipliers; unit++) begin : gen_multiplier
    logic start;
    assign start = action == fap_pkg::Multiply0 + 3'(unit) || (unit == 0 && product_i);

    massey_omura #(
        .Digit (Digit),
        .Stages(Stages)
    ) u_multiplier (
        .clk_i,
        .rst_ni,
        .start_i  (start),
        .x_i      (operand_a),
        .y_i      (operand_b),
        .busy_o   (multiplying[unit]),
        .product_o(products[unit])
    );
  end

  always_comb begin
    product = products[0];
    for (int unit = 1; unit < Multipliers; unit++) begin
      if (source[1:0] == 2'(unit)) product = products[unit];
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      base_infinite_q <= 1'b0;
      first_zero_q <= 1'b0;
      second_zero_q <= 1'b0;
    end else begin
      if (write_i && word_i == fap_pkg::WordX) base_infinite_q <= 1'b0;
      if (write_i && word_i == fap_pkg::WordInfinity) base_infinite_q <= 1'b1;
      if (action == fap_pkg::TestFirst) first_zero_q <= operand_a == '0;
      if (action == fap_pkg::TestSecond) second_zero_q <= operand_a == '0;
    end
  end

  // Storage

  logic write;
  logic [fap_program_pkg::AddressBits-1:0] write_address;
  logic [Bits-1:0] write_data;

  always_comb begin
    write = source != fap_pkg::NoWrite;
    write_address = destination;
    if (write_i) begin
      write = 1'b1;
      unique case (word_i)
        fap_pkg::WordX: write_address = fap_program_pkg::AddressBaseX;
        fap_pkg::WordY: write_address = fap_program_pkg::AddressBaseY;
        fap_pkg::WordCurveA: write_address = fap_program_pkg::AddressCurveA;
        fap_pkg::WordCurveB: write_address = fap_program_pkg::AddressCurveB;
        fap_pkg::WordFactorA: write_address = fap_program_pkg::AddressResultX;
        fap_pkg::WordFactorB: write_address = fap_program_pkg::AddressResultY;
        default: write = 1'b0;
      endcase
    end
  end

  always_comb begin
    unique case (source)
      fap_pkg::NoWrite: write_data = data_i;
      fap_pkg::FromAdder: write_data = sum;
      fap_pkg::FromSquarer: write_data = power;
      fap_pkg::FromZero: write_data = '0;
      fap_pkg::FromOne: write_data = '1;
      default: write_data = product;
    endcase
  end

  fap_storage #(
      .Bits (Bits),
      .Words(fap_program_pkg::StorageWords)
  ) u_storage (
      .clk_i,
      .address_a_i    (address_a),
      .address_b_i    (address_b),
      .a_o            (operand_a),
      .b_o            (operand_b),
      .write_i        (write),
      .write_address_i(write_address),
      .write_data_i   (write_data)
  );

  assign idle_o = resting && multiplying == '0;
  assign x_o = operand_a;
  assign y_o = operand_b;
  assign product_o = products[0];

`ifndef SYNTHESIS
  always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
    assert (!write_i || source == fap_pkg::NoWrite) else $error("two writes share the port");
    assert (32'(destination) < fap_program_pkg::StorageWords) else $error("no such storage word");
  end
`endif

endmodule
