// Stands between the host and fap_top.
//
// A k*P needs x, y, a and b written, since the last reset or clear, to each processor that has a
// scalar, and after a split the point written again. A product needs both of its factors written
// since the last k*P, whose leftovers lie in the same words.
module fap_guard #(
  parameter int Processors = 1,
  parameter bit IsSplit    = 1'b0,
  parameter bit HasTable   = 1'b0,
  parameter bit TakesB     = 1'b1,  // as it is. Otherwise the curve's b is B
  parameter logic [normal_basis_pkg::Bits-1:0] B = '0
) (
  input  logic                              clk_i,
  input  logic                              rst_ni,

  input  logic                              write_i,
  input  logic [                       5:0] address_i,
  input  logic [normal_basis_pkg::Bits-1:0] data_i,
  input  logic                              start_i,
  input  logic                              product_i,
  output logic                              ready_o,
  output logic                              done_o,
  output logic [normal_basis_pkg::Bits-1:0] data_o,
  output logic                              infinity_o,
  output logic                              occupied_o,
  output logic                              error_o,

  output logic                              core_write_o,
  output logic [                       5:0] core_address_o,
  output logic                              core_start_o,
  output logic                              core_product_o,
  input  logic                              core_ready_i,
  input  logic                              core_done_i,
  input  logic [normal_basis_pkg::Bits-1:0] core_data_i,
  input  logic                              core_infinity_i
);

  logic check, checked, passed, starts_point, computing, has_point, has_value;
  logic busy, at_converter, starts, multiplies;
  logic [2:0] processor, word;
  logic [Processors-1:0] addressed, has_scalar_q;
  logic [1:0] has_factor_q;
  logic converted_q;  // the converter holds something that the host has given it

  assign {processor, word} = address_i;
  assign busy         = occupied_o || computing;
  assign at_converter = processor == fap_pkg::SharedUnits && word >= fap_pkg::ToNormal;
  assign addressed    = processor == fap_pkg::AllProcessors ? '1 : Processors'(1) << processor;

  // At address 0, ready is that of the processors, and a start must wait for those.
  assign core_address_o = occupied_o || (start_i && !write_i) ? '0 : address_i;
  // While the table hands out its points, the core drops a write.
  assign core_write_o   = write_i && !busy && (!HasTable || at_converter || core_ready_i);
  assign starts         = start_i && !busy && core_ready_i && !(write_i && at_converter);
  assign multiplies     = starts && product_i && has_factor_q == '1;
  assign core_start_o   = starts_point || multiplies;
  assign core_product_o = !occupied_o;

  guard_control u_control (
    .clk_i, .rst_ni, .core_done_i, .occupied_o, .error_o, .done_o,
    .multiply_i (starts && !product_i),
    .compute_i  (multiplies),
    .refuse_i   (starts && product_i && !multiplies),
    .check_o    (check),
    .checked_i  (checked),
    .passed_i   (passed),
    .core_free_i(core_ready_i),
    .start_o    (starts_point),
    .computing_o(computing),
    .has_point_o(has_point),
    .has_value_o(has_value)
  );

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {has_scalar_q, has_factor_q, converted_q} <= '0;
    end else if (starts_point) begin
      {has_scalar_q, has_factor_q} <= '0;
    end else if (core_write_o) begin
      if (word == fap_pkg::WordScalar) has_scalar_q <= has_scalar_q | addressed;
      if (word >= fap_pkg::WordFactorA && addressed[0]) has_factor_q <= has_factor_q | 2'd1 << word[0];
      if (at_converter) converted_q <= 1'b1;
    end
  end

  fap_points #(.Processors(Processors), .HasTable(HasTable), .TakesB(TakesB), .B(B)) u_points (
    .clk_i, .rst_ni, .data_i,
    .write_i    (core_write_o),
    .processor_i(processor),
    .word_i     (word),
    .forget_i   (IsSplit && starts_point),
    .start_i    (check),
    .needed_i   (IsSplit ? {Processors{has_scalar_q != '0}} : has_scalar_q),
    .done_o     (checked),
    .passed_o   (passed)
  );

  logic shows;
  assign shows = at_converter ? converted_q && core_ready_i && !busy :
                 word == fap_pkg::WordFactorA ? has_value : has_point;

  assign ready_o    = core_ready_i && !busy;
  assign data_o     = shows && !start_i ? core_data_i : '0;
  assign infinity_o = error_o || (has_point && core_infinity_i);

endmodule
