// Stands between the host and a k*P module on parallel ports.
//
// The module gets the copy of the point that was checked, whatever the host writes meanwhile.
module handshake_guard #(
  parameter int           M        = 5,
  parameter bit           IsPrime  = 1'b0,
  parameter logic [M:0]   Modulus  = 6'b100101,
  parameter logic [M-1:0] A        = '0,
  parameter logic [M-1:0] B        = '0,
  // The module's ports may be wider than the field.
  parameter int           XInBits  = M,
  parameter int           YInBits  = M,
  parameter int           XOutBits = M,
  parameter int           YOutBits = M
) (
  input  logic                clk_i,
  input  logic                rst_ni,

  input  logic                start_i,
  input  logic [XInBits-1:0]  x_i,
  input  logic [YInBits-1:0]  y_i,
  output logic                done_o,
  output logic [XOutBits-1:0] x_o,
  output logic [YOutBits-1:0] y_o,
  output logic                infinity_o,
  output logic                occupied_o,
  output logic                error_o,

  output logic                core_start_o,
  output logic [XInBits-1:0]  core_x_o,
  output logic [YInBits-1:0]  core_y_o,
  input  logic                core_done_i,
  input  logic [XOutBits-1:0] core_x_i,
  input  logic [YOutBits-1:0] core_y_i,
  input  logic                core_infinity_i
);

  logic check, checked, on_curve, in_field, has_point, unused_computing, unused_has_value;

  always_ff @(posedge clk_i) if (!occupied_o && start_i) {core_x_o, core_y_o} <= {x_i, y_i};

  assign in_field = core_x_o >> M == '0 && core_y_o >> M == '0;

  guard_control u_control (
    .clk_i, .rst_ni, .core_done_i, .occupied_o, .error_o, .done_o,
    .multiply_i (start_i),
    .compute_i  (1'b0),
    .refuse_i   (1'b0),
    .check_o    (check),
    .checked_i  (checked),
    .passed_i   (on_curve && in_field),
    .core_free_i(1'b1),
    .start_o    (core_start_o),
    .computing_o(unused_computing),
    .has_point_o(has_point),
    .has_value_o(unused_has_value)
  );

  guard_curve_check #(.M(M), .IsPrime(IsPrime), .Modulus(Modulus)) u_check (
    .clk_i, .rst_ni, .start_i(check), .x_i(M'(core_x_o)), .y_i(M'(core_y_o)), .a_i(A), .b_i(B),
    .done_o(checked), .on_curve_o(on_curve)
  );

  assign x_o        = has_point && !core_infinity_i ? core_x_i : '0;
  assign y_o        = has_point && !core_infinity_i ? core_y_i : '0;
  assign infinity_o = error_o || (has_point && core_infinity_i);

endmodule
