// Stands between the host and rsd_core.
//
// A k*P needs k, x, y and a written since the last reset or clear. The core takes no b, so the
// check uses the one that write_constant_i gives. A read gives 0 unless it is of the last result.
module rsd_guard #(
  parameter int           M       = 256,
  parameter logic [M:0]   Modulus = '0,
  parameter logic [M-1:0] A       = '0,
  parameter logic [M-1:0] B       = '0
) (
  input  logic         clk_i,
  input  logic         rst_ni,

  input  logic         write_i,
  input  logic         write_constant_i,
  input  logic         read_i,
  input  logic [4:0]   address_i,
  input  logic [M-1:0] data_i,
  input  logic         start_i,
  output logic         done_o,
  output logic         infinity_o,
  output logic         division_by_zero_o,
  output logic         valid_o,
  output logic [M-1:0] data_o,
  output logic         occupied_o,
  output logic         error_o,

  output logic         core_write_o,
  output logic         core_read_o,
  output logic         core_start_o,
  input  logic         core_done_i,
  input  logic         core_infinity_i,
  input  logic         core_division_by_zero_i,
  input  logic         core_valid_i,
  input  logic [M-1:0] core_data_i
);

  logic check, checked, on_curve, starts_point, computing, has_point, has_value, busy, starts;
  logic is_kp_q;    // as the core's own register has it
  logic showing_q;  // the latest read was of a result
  logic [3:0] written_q;  // x, y, a and k

  assign busy         = occupied_o || computing;
  assign starts       = start_i && !busy;
  assign core_read_o  = read_i && !busy;
  assign core_start_o = starts_point || (starts && !is_kp_q);
  // The core takes no new operation together with a start.
  assign core_write_o = write_i && !busy && !(starts && address_i == rsd_pkg::WriteOperation);

  guard_control u_control (
    .clk_i, .rst_ni, .core_done_i, .occupied_o, .error_o, .done_o,
    .multiply_i (starts && is_kp_q),
    .compute_i  (starts && !is_kp_q),
    .refuse_i   (1'b0),
    .check_o    (check),
    .checked_i  (checked),
    .passed_i   (on_curve && written_q == '1),
    .core_free_i(1'b1),
    .start_o    (starts_point),
    .computing_o(computing),
    .has_point_o(has_point),
    .has_value_o(has_value)
  );

  logic at_point, is_result;
  assign at_point  = address_i[1:0] == rsd_pkg::ReadX || address_i[1:0] == rsd_pkg::ReadY;
  assign is_result = at_point ? has_point && !core_infinity_i : has_value && !division_by_zero_o;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {is_kp_q, showing_q} <= 2'b10;
      written_q <= '0;
    end else begin
      if (core_write_o) written_q <= written_q | 4'd1 << address_i;
      if (core_write_o && address_i == rsd_pkg::WriteOperation && data_i[2:0] <= rsd_pkg::OpDiv)
        is_kp_q <= data_i[2:0] == rsd_pkg::OpKp;
      if (starts) showing_q <= 1'b0;
      else if (core_read_o) showing_q <= is_result;
    end
  end

  guard_point_check #(.M(M), .IsPrime(1'b1), .Modulus(Modulus), .A(A), .B(B)) u_point (
    .clk_i, .rst_ni, .data_i,
    .load_x_i  (core_write_o && address_i == rsd_pkg::WriteX),
    .load_y_i  (core_write_o && address_i == rsd_pkg::WriteY),
    .load_a_i  (core_write_o && address_i == rsd_pkg::WriteCurveA),
    .load_b_i  (write_constant_i && !busy),
    .chunk_i   (8'd0),
    .start_i   (check),
    .done_o    (checked),
    .on_curve_o(on_curve)
  );

  assign valid_o            = core_valid_i && !busy;
  assign data_o             = showing_q && core_valid_i && (has_point || has_value) ? core_data_i : '0;
  assign infinity_o         = error_o || (has_point && core_infinity_i);
  assign division_by_zero_o = has_value && core_division_by_zero_i;

endmodule
