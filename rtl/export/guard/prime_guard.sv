// Stands between the host and prime, which checks its point itself.
//
// An operation needs its operands written since the last reset or clear. A read gives 0 unless it
// is of a result of the last operation, so nothing shows of a scalar on its way into the RAM.
module prime_guard #(
  parameter int PortBits = 256
) (
  input  logic                clk_i,
  input  logic                rst_ni,

  input  logic                write_i,
  input  logic                read_i,
  input  logic [2:0]          address_i,
  input  logic [2:0]          operation_i,
  input  logic                start_i,
  output logic                ready_o,
  output logic                done_o,
  output logic                refused_o,
  output logic                infinity_o,
  output logic                verified_o,
  output logic [PortBits-1:0] data_o,
  output logic                occupied_o,
  output logic                error_o,

  output logic                core_write_o,
  output logic                core_read_o,
  output logic [2:0]          core_operation_o,
  output logic                core_start_o,
  input  logic                core_ready_i,
  input  logic                core_done_i,
  input  logic                core_refused_i,
  input  logic                core_infinity_i,
  input  logic                core_verified_i,
  input  logic [PortBits-1:0] core_data_i
);

  logic starts, has_ended, is_incomplete, has_result, is_result;
  logic [2:0] operation_q;
  logic [5:0] needed, written_q;  // by prime_pkg::address_e
  logic showing_q;                // the latest transfer was a read of a result

  assign ready_o          = core_ready_i && !occupied_o;
  assign core_write_o     = write_i && ready_o;
  assign core_read_o      = read_i && ready_o && !write_i;
  assign core_operation_o = operation_q;
  assign starts           = start_i && !occupied_o;

  always_comb begin
    case (operation_q)
      prime_pkg::OpKp:     needed = 6'b000111;
      prime_pkg::OpMul:    needed = 6'b000110;
      prime_pkg::OpInv:    needed = 6'b000010;
      prime_pkg::OpVerify: needed = 6'b111110;
      default:             needed = 6'b000011;
    endcase
  end

  logic unused_check, unused_computing, unused_value;

  guard_control u_control (
    .clk_i, .rst_ni, .core_done_i, .occupied_o, .done_o,
    .multiply_i (starts),
    .compute_i  (1'b0),
    .refuse_i   (1'b0),
    .check_o    (unused_check),
    .checked_i  (1'b1),
    .passed_i   ((written_q & needed) == needed),
    .core_free_i(core_ready_i),
    .start_o    (core_start_o),
    .computing_o(unused_computing),
    .has_point_o(has_ended),
    .has_value_o(unused_value),
    .error_o    (is_incomplete)
  );

  assign has_result = has_ended && !core_refused_i;
  assign is_result  = has_result && operation_q != prime_pkg::OpVerify
      && (!address_i[0] || operation_q == prime_pkg::OpKp);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {operation_q, written_q, showing_q} <= '0;
    end else begin
      if (starts) operation_q <= operation_i;
      if (core_write_o) written_q <= written_q | 6'd1 << address_i;
      if (starts || core_write_o) showing_q <= 1'b0;
      else if (core_read_o) showing_q <= is_result;
    end
  end

  assign error_o    = is_incomplete || (has_ended && core_refused_i);
  assign refused_o  = error_o;
  assign infinity_o = error_o || (has_result && core_infinity_i);
  assign verified_o = has_result && core_verified_i;
  assign data_o     = showing_q && has_result && core_ready_i ? core_data_i : '0;

endmodule
