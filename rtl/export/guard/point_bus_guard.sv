// Stands between the host and a core that has the ports of point_bus.
//
// A k*P needs all of its operands written since the last reset or clear: the core's own copies
// would be stale. A core that takes no a is checked with the a that write_constant_i gives.
module point_bus_guard #(
  parameter int           M           = 5,
  parameter logic [M:0]   Modulus     = 6'b100101,
  parameter logic [M-1:0] A           = '0,
  parameter logic [M-1:0] B           = '0,
  parameter int           AddressBits = 2,
  parameter int           Operands    = 4,     // a k*P needs the addresses below this one
  parameter bit           TakesA      = 1'b0,
  parameter bit           TakesB      = 1'b1   // as it is, and not something made from it
) (
  input  logic                   clk_i,
  input  logic                   rst_ni,

  input  logic                   write_i,
  input  logic                   write_constant_i,
  input  logic [AddressBits-1:0] address_i,
  input  logic [M-1:0]           data_i,
  input  logic                   start_i,
  input  logic                   invert_i,
  output logic                   busy_o,
  output logic                   done_o,
  output logic [M-1:0]           x_o,
  output logic [M-1:0]           y_o,
  output logic                   infinity_o,
  output logic                   occupied_o,
  output logic                   error_o,

  output logic                   core_write_o,
  output logic                   core_start_o,
  output logic                   core_invert_o,
  input  logic                   core_busy_i,
  input  logic                   core_done_i,
  input  logic [M-1:0]           core_x_i,
  input  logic [M-1:0]           core_y_i,
  input  logic                   core_infinity_i
);

  logic check, checked, on_curve, starts_point, computing, has_point, has_value, inverts;
  logic [Operands-1:0] written_q;
  logic [2:0] address;

  assign busy_o        = occupied_o || computing;
  assign inverts       = start_i && invert_i && !busy_o;
  assign address       = 3'(address_i);
  assign core_write_o  = write_i && !busy_o;
  assign core_start_o  = starts_point || inverts;
  assign core_invert_o = !occupied_o;

  guard_control u_control (
    .clk_i, .rst_ni, .core_done_i, .occupied_o, .error_o, .done_o,
    .multiply_i (start_i && !invert_i && !busy_o),
    .compute_i  (inverts),
    .refuse_i   (1'b0),
    .check_o    (check),
    .checked_i  (checked),
    .passed_i   (on_curve && written_q == '1),
    .core_free_i(!core_busy_i),
    .start_o    (starts_point),
    .computing_o(computing),
    .has_point_o(has_point),
    .has_value_o(has_value)
  );

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) written_q <= '0;
    else if (core_write_o) written_q <= written_q | Operands'(1) << address_i;
  end

  logic to_operand;
  assign to_operand = core_write_o && address_i >> 3 == '0;

  guard_point_check #(.M(M), .Modulus(Modulus), .A(A), .B(B)) u_point (
    .clk_i, .rst_ni, .data_i,
    .load_x_i  (to_operand && address == point_bus_pkg::AddressX),
    .load_y_i  (to_operand && address == point_bus_pkg::AddressY),
    .load_a_i  (TakesA ? to_operand && address == point_bus_pkg::AddressA
                       : write_constant_i && !busy_o),
    .load_b_i  (TakesB && to_operand && address == point_bus_pkg::AddressB),
    .chunk_i   (8'd0),
    .start_i   (check),
    .done_o    (checked),
    .on_curve_o(on_curve)
  );

  // At infinity, and behind y_o after an inversion, the registers hold leftovers of a k*P.
  logic shows_point;
  assign shows_point = has_point && !core_infinity_i;
  assign x_o         = shows_point || has_value ? core_x_i : '0;
  assign y_o         = shows_point ? core_y_i : '0;
  assign infinity_o  = error_o || (has_point && core_infinity_i);

endmodule
