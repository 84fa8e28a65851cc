// Stands between the host and ffcp.
//
// A k*P needs k, x, y and b written whole since the last reset or clear. The core takes no a, so
// the check uses the one that write_constant_i gives, a byte at a time.
//
// A k*P leaves its intermediate values in the operand registers and the register file. So each of
// those is stale until the host has filled it: it reads as 0, and a command that uses it is refused.
module ffcp_guard #(
  parameter int           M        = 113,
  parameter logic [M:0]   Modulus  = 114'h2_0000_0000_0000_0000_0000_0000_0201,
  parameter logic [M-1:0] A        = '0,
  parameter logic [M-1:0] B        = '0,
  parameter bit           Extended = 1'b0,
  parameter bit           TakesB   = 1'b1   // as it is, and not something made from it
) (
  input  logic       clk_i,
  input  logic       rst_ni,

  input  logic       write_i,
  input  logic       write_constant_i,
  input  logic       read_i,
  input  logic [2:0] address_i,
  input  logic [7:0] data_i,
  input  logic       start_i,
  output logic [7:0] data_o,
  output logic       done_o,
  output logic       infinity_o,
  output logic       occupied_o,
  output logic       error_o,

  output logic       core_write_o,
  output logic       core_read_o,
  output logic       core_start_o,
  input  logic [7:0] core_data_i,
  input  logic       core_done_i,
  input  logic       core_infinity_i
);

  localparam int Bytes = (M + 7) / 8;
  localparam logic [6:0] LastByte = 7'(Bytes - 1);

  function automatic logic [6:0] after(logic [6:0] index);
    after = index == LastByte ? '0 : index + 1'b1;
  endfunction

  logic check, checked, on_curve, computing, has_point, unused_has_value, ended;
  logic writes, commands, refuses, at_memory;
  // The host has written all of the value: of operands A and B, and of the four in the memory.
  logic whole_a_q, whole_b_q;
  logic [3:0] whole_q;

  assign writes       = write_i && !occupied_o;
  assign at_memory    = address_i >= ffcp_pkg::Scalar;
  assign core_write_o = writes && !refuses;
  assign core_read_o  = read_i && !occupied_o;

  guard_control u_control (
    .clk_i, .rst_ni, .core_done_i, .occupied_o, .error_o,
    .multiply_i (start_i),
    .compute_i  (commands),
    .refuse_i   (refuses),
    .check_o    (check),
    .checked_i  (checked),
    .passed_i   (on_curve && whole_q == '1),
    .core_free_i(1'b1),
    .start_o    (core_start_o),
    .computing_o(computing),
    .has_point_o(has_point),
    .has_value_o(unused_has_value),
    .done_o     (ended)
  );

  // ---- Commands ----

  logic [7:0] first_byte_q;
  logic second_byte_q;   // of an extended command comes next
  logic [15:0] fresh_q;  // by register of the file
  logic [3:0] opcode;
  logic at_command, fresh_a, fresh_b, uses_b;

  assign at_command = writes && address_i == ffcp_pkg::CommandPort;
  assign commands   = at_command && (!Extended || second_byte_q);
  assign opcode     = Extended ? first_byte_q[7:4] : data_i[7:4];
  assign uses_b     = opcode == ffcp_pkg::Multiply || opcode == ffcp_pkg::Add;
  assign fresh_a    = Extended && data_i[7:4] != ffcp_pkg::AsItIs ? fresh_q[data_i[7:4]] : whole_a_q;
  assign fresh_b    = Extended && data_i[3:0] != ffcp_pkg::AsItIs ? fresh_q[data_i[3:0]] : whole_b_q;
  assign refuses    = commands && !(fresh_a && (fresh_b || !uses_b));

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {first_byte_q, second_byte_q, fresh_q} <= '0;
    end else if (core_start_o) begin
      fresh_q <= '0;
    end else if (Extended && at_command && !refuses) begin
      {first_byte_q, second_byte_q} <= {data_i, !second_byte_q};
      if (commands) fresh_q <= fresh_q | 16'd1 << first_byte_q[3:0];
    end
  end

  // ---- Values ----

  logic [6:0] memory_byte_q;    // as the core counts them, for all addresses of its memory
  logic [6:0] constant_byte_q;
  logic [6:0] streak_q;         // the bytes that the last address has been given in a row
  logic [2:0] last_address_q;
  logic [6:0] place;
  logic stores;

  assign stores = writes && !at_command;
  assign place  = address_i == last_address_q ? streak_q : '0;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {whole_a_q, whole_b_q, whole_q, memory_byte_q, constant_byte_q, streak_q, last_address_q} <= '0;
    end else if (core_start_o) begin
      {whole_a_q, whole_b_q, memory_byte_q, streak_q} <= '0;
    end else begin
      if (at_memory && (writes || core_read_o)) memory_byte_q <= after(memory_byte_q);
      if (write_constant_i && !occupied_o) constant_byte_q <= after(constant_byte_q);
      if (core_read_o || at_command) streak_q <= '0;
      else if (stores) {last_address_q, streak_q} <= {address_i, after(place)};
      if (stores && !core_read_o && place == LastByte) begin
        if (address_i == ffcp_pkg::OperandA) whole_a_q <= 1'b1;
        if (address_i == ffcp_pkg::OperandB) whole_b_q <= 1'b1;
        if (at_memory) whole_q <= whole_q | 4'd1 << address_i[1:0];
      end
      if (commands && !refuses) {whole_a_q, whole_b_q} <= {1'b1, fresh_b};
    end
  end

  guard_point_check #(.M(M), .Modulus(Modulus), .A(A), .B(B), .Chunk(8)) u_point (
    .clk_i, .rst_ni, .data_i,
    .load_x_i  (writes && address_i == ffcp_pkg::PointX),
    .load_y_i  (writes && address_i == ffcp_pkg::PointY),
    .load_a_i  (write_constant_i && !occupied_o && !write_i),
    .load_b_i  (TakesB && writes && address_i == ffcp_pkg::CurveB),
    .chunk_i   (8'(write_i ? memory_byte_q : constant_byte_q)),
    .start_i   (check),
    .done_o    (checked),
    .on_curve_o(on_curve)
  );

  logic shows_a;
  assign shows_a    = whole_a_q && !occupied_o && !computing && !error_o;
  assign data_o     = (at_memory ? has_point : shows_a) ? core_data_i : '0;
  assign done_o     = ended && (error_o || core_done_i);
  assign infinity_o = error_o || (has_point && core_infinity_i);

endmodule
