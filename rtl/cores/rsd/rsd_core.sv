// A processor for scalar multiplication on P-192, P-224 or P-256 whose arithmetic is carry-free,
// after Marzouqi, Al-Qutayri, Salah, Schinianakis and Stouraitis.
//
//   address   write_i stores data_i as                   read_i converts
//   0         x of P, or the operand a                   x of the result
//   1         y of P, or the operand b                   y of the result
//   2         the curve's coefficient a                  the result of a field operation
//   3         the scalar k
//   4         the operation (rsd_pkg::operation_e)
//   16 to 31  an instruction (see rsd_controller)
//
// Write, pulse start_i and wait for done_o. The result is then in signed digits: pulse read_i, and
// when valid_o is high data_o has it in binary, fully reduced. Strobes are ignored during a run.
// It does not check that P is on the curve, and its timing depends on k and on P.
module rsd_core #(
  parameter int Bits  = 256,
  parameter int Block = 32
) (
  input  logic            clk_i,               // Rising edge.
  input  logic            rst_ni,              // Asynchronous, active low.
  input  logic            write_i,             // Stores data_i at address_i.
  input  logic            read_i,              // Starts converting the result at address_i.
  input  logic [4:0]      address_i,           // What to write or read.
  input  logic [Bits-1:0] data_i,              // In binary; a field element must be below p.
  input  logic            start_i,             // Starts the operation.
  output logic            done_o,              // High from the end of a run to the next start.
  output logic            infinity_o,          // With done_o: the result has no coordinates.
  output logic            division_by_zero_o,  // With done_o: OpDiv has no result.
  output logic            valid_o,             // The latest read has finished.
  output logic [Bits-1:0] data_o               // With valid_o: the result, from 0 to p - 1.
);

  if (Bits != 192 && Bits != 224 && Bits != 256) begin : gen_bad_bits
    $error("Bits must be 192, 224 or 256");
  end
  if (Block != 16 && Block != 32 && Block != 64) begin : gen_bad_block
    $error("Block must be 16, 32 or 64");
  end

  // The host's side.

  rsd_pkg::operation_e operation_q;
  logic [1:0] answer_select_q;
  logic running_q, done_q, dividing_q;
  logic is_kp, program_finishing, steps_finishing, field_finishing, free, write, read, start;
  logic zero_divisor;

  // A field operation reports done_o as soon as its unit has the result, which is stored in that
  // same cycle and so before anything can read it.
  assign is_kp           = operation_q == rsd_pkg::OpKp;
  assign field_finishing = steps_finishing && !is_kp;
  assign done_o          = done_q || field_finishing;
  assign free            = !running_q || field_finishing;
  assign write           = write_i && free;
  assign read            = read_i && free;
  assign start           = start_i && free;

  assign division_by_zero_o = dividing_q && zero_divisor;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      operation_q <= rsd_pkg::OpKp;
      answer_select_q <= '0;
      {running_q, done_q, dividing_q} <= '0;
    end else begin
      // A code that names no operation is not stored.
      if (write && !start && address_i == rsd_pkg::WriteOperation &&
          data_i[2:0] <= rsd_pkg::OpDiv) begin
        operation_q <= rsd_pkg::operation_e'(data_i[2:0]);
      end
      if (read) answer_select_q <= address_i[1:0];
      if (start) {running_q, done_q, dividing_q} <= {2'b10, operation_q == rsd_pkg::OpDiv};
      else if (program_finishing || field_finishing) {running_q, done_q} <= 2'b01;
    end
  end

  // Control: the program calls point operations, and those are steps of field operations.

  logic clear, double, add, balanced, issue, store, unit_ready;
  rsd_pkg::step_e step;
  rsd_pkg::function_e unit_function;
  rsd_pkg::register_e destination, left_select, right_select;

  rsd_controller #(.Bits(Bits)) u_controller (
    .clk_i, .rst_ni, .data_i,
    .load_key_i        (write && address_i == rsd_pkg::WriteScalar),
    .load_instruction_i(write && address_i >= rsd_pkg::WriteProgram),
    .address_i         (address_i[3:0]),
    .start_i           (start && is_kp),
    .finishing_o       (program_finishing),
    .clear_o           (clear),
    .double_o          (double),
    .add_o             (add),
    .balanced_o        (balanced),
    .point_finishing_i (steps_finishing)
  );

  rsd_sequencer u_sequencer (
    .clk_i, .rst_ni, .infinity_o,
    .clear_i       (clear),
    .double_i      (double),
    .add_i         (add),
    .balanced_i    (balanced),
    .field_start_i (start && !is_kp),
    .field_step_i  (rsd_pkg::step_e'({2'b00, operation_q})),  // The two lists begin alike.
    .finishing_o   (steps_finishing),
    .step_o        (step),
    .issue_o       (issue),
    .store_o       (store),
    .unit_ready_i  (unit_ready),
    .zero_divisor_i(zero_divisor)
  );

  rsd_formulas u_formulas (
    .step_i(step), .destination_o(destination),
    .left_o(left_select), .function_o(unit_function), .right_o(right_select)
  );

  // The datapath: two operand buses feed three units, of which one works at a time.

  logic [2*Bits-1:0] left, right, sum, reduced, quotient, result, answer;
  logic [4*Bits+1:0] product;
  logic multiply, divide, adder_ready, product_done, reduction_done, divider_ready;

  assign multiply = unit_function == rsd_pkg::Multiply;
  assign divide   = unit_function == rsd_pkg::Divide;

  rsd_registers #(.Bits(Bits)) u_registers (
    .clk_i,
    .load_px_i      (write && address_i == rsd_pkg::WriteX),
    .load_py_i      (write && address_i == rsd_pkg::WriteY),
    .load_a_i       (write && address_i == rsd_pkg::WriteCurveA),
    .binary_i       (data_i),
    .left_select_i  (left_select),
    .right_select_i (right_select),
    .left_o         (left),
    .right_o        (right),
    .store_i        (store),
    .destination_i  (destination),
    .result_i       (result),
    .answer_select_i(answer_select_q),
    .answer_o       (answer)
  );

  rsd_modular_adder #(.Bits(Bits)) u_adder (
    .clk_i, .rst_ni,
    .start_i(issue && !multiply && !divide), .subtract_i(unit_function == rsd_pkg::Subtract),
    .a_i(left), .b_i(right), .sum_o(sum), .ready_o(adder_ready)
  );

  rsd_multiplier #(.Bits(Bits), .Block(Block)) u_multiplier (
    .clk_i, .rst_ni,
    .start_i(issue && multiply), .x_i(left), .y_i(right), .product_o(product), .done_o(product_done)
  );

  rsd_reduction #(.Bits(Bits)) u_reduction (
    .clk_i, .rst_ni,
    .start_i(product_done), .product_i(product), .result_o(reduced), .done_o(reduction_done)
  );

  rsd_divider #(.Bits(Bits)) u_divider (
    .clk_i, .rst_ni,
    .start_i(issue && divide), .x_i(left), .y_i(right),
    .quotient_o(quotient), .zero_divisor_o(zero_divisor), .ready_o(divider_ready)
  );

  assign unit_ready = multiply ? reduction_done : divide ? divider_ready : adder_ready;
  assign result     = multiply ? reduced : divide ? quotient : sum;

  rsd_converter #(.Bits(Bits)) u_converter (
    .clk_i, .rst_ni, .start_i(read), .digits_i(answer), .binary_o(data_o), .valid_o
  );

endmodule
