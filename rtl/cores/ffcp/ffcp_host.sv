// Stands in for the microcontroller: runs k·P by moving bytes between its memory and the
// coprocessor, one a cycle, and by sending commands. It does no field arithmetic. Its program,
// ffcp_rom, is compiled from kp.ucode, and takes the same cycles for every scalar.
//
// It is a pipeline of three stages, which all wait together while the coprocessor is busy:
//
//   fetch an instruction  ->  read its byte from memory  ->  drive the bus, and store what comes back
//
// While it is idle, the pins reach its memory at addresses 4 to 7 and the coprocessor below them.
// Reading PointX or PointY gives the result, or zeros if that is the point at infinity.
module ffcp_host #(
  parameter int M        = 113,
  parameter bit Extended = 1'b0
) (
  input  logic       clk_i,
  input  logic       rst_ni,

  input  logic       write_i,
  input  logic       read_i,
  input  logic [2:0] address_i,
  input  logic [7:0] data_i,
  output logic [7:0] data_o,
  input  logic       start_i,
  output logic       running_o,
  output logic       done_o,
  output logic       infinity_o,

  output logic       bus_write_o,
  output logic       bus_read_o,
  output logic [2:0] bus_address_o,
  output logic [7:0] bus_data_o,
  input  logic [7:0] bus_data_i,
  input  logic       bus_ready_i,
  input  logic       bus_done_i
);

  localparam int Bytes    = (M + 7) / 8;
  localparam int ByteBits = $clog2(Bytes + 1);

  logic running_q, infinite_q, negated_q;
  logic starting, advance, stopping, pins_at_memory;

  // What the bus does in this cycle.
  ffcp_pkg::action_e action_q;
  logic writes_q, reads_q, early_q, stops_q;
  logic [2:0] address_q;
  logic [3:0] destination_q;
  logic [7:0] data_q;
  logic [ByteBits-1:0] byte_q;

  assign starting       = start_i && !running_q;
  assign advance        = running_q && (bus_ready_i || early_q);
  assign stopping       = stops_q && bus_ready_i;
  assign pins_at_memory = !running_q && address_i >= ffcp_pkg::Scalar;

  // ---- Fetching ----

  /* verilator lint_off UNUSEDSIGNAL */  // the repetitions are the sequencer's own affair
  ffcp_pkg::instruction_t next;
  /* verilator lint_on UNUSEDSIGNAL */
  ffcp_pkg::position_t next_position;
  logic [ByteBits-1:0] next_byte;
  logic [7:0] key_byte;
  logic [$clog2(M+1)-1:0] key_index;
  logic next_valid, key_bit_q;

  ffcp_sequencer #(.M(M), .Extended(Extended), .ByteBits(ByteBits)) u_sequencer (
    .clk_i, .rst_ni, .start_i(starting), .advance_i(advance), .stop_i(stopping),
    .key_index_o(key_index), .key_bit_i(key_bit_q),
    .valid_o(next_valid), .instruction_o(next), .byte_o(next_byte), .position_o(next_position)
  );

  ffcp_byte_memory #(.ByteBits(ByteBits)) u_scalar (
    .clk_i, .write_i(pins_at_memory && write_i && address_i == ffcp_pkg::Scalar),
    .write_byte_i(byte_q), .data_i, .read_byte_i(ByteBits'(key_index >> 3)), .data_o(key_byte)
  );

  always_ff @(posedge clk_i) key_bit_q <= key_byte[3'(key_index)];

  // ---- Reading the memory ----

  logic [7:0] stored_byte, result_x, result_y;

  ffcp_memory #(.Bytes(Bytes), .ByteBits(ByteBits)) u_memory (
    .clk_i,
    .write_i      (running_q ? bus_read_o : write_i && address_i > ffcp_pkg::Scalar),
    .write_place_i(running_q ? destination_q : 4'(address_i)),
    .byte_i       (byte_q),
    .data_i       (running_q ? bus_data_i : data_i),
    .read_place_i (next.source_a),
    .read_byte_i  (next_byte),
    .data_o       (stored_byte),
    .negated_i    (negated_q),
    .result_x_o   (result_x),
    .result_y_o   (result_y)
  );

  logic writes_d;
  logic [2:0] address_d;
  logic [7:0] data_d;

  always_comb begin
    writes_d  = 1'b1;
    address_d = ffcp_pkg::OperandA;
    data_d    = stored_byte;
    case (next.action)
      ffcp_pkg::SendA:        ;
      ffcp_pkg::SendB:        address_d = ffcp_pkg::OperandB;
      ffcp_pkg::SendConstant: data_d = next_byte == '0 ? 8'(next.source_a) : '0;
      ffcp_pkg::Command: begin
        address_d = ffcp_pkg::CommandPort;
        data_d    = next_byte[0] ? {next.source_a, next.source_b} : {next.opcode, next.destination};
      end
      default: writes_d = 1'b0;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (advance) {address_q, data_q, destination_q} <= {address_d, data_d, next.destination};
  end

  // ---- The bus ----

  logic zero_so_far;

  assign zero_so_far = data_q == '0 &&
      (byte_q == '0 || (action_q == ffcp_pkg::TestInfinite ? infinite_q : negated_q));

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      action_q <= ffcp_pkg::Fetch;
      {running_q, infinite_q, negated_q, writes_q, reads_q, early_q, stops_q, byte_q} <= '0;
    end else if (starting || stopping) begin
      action_q    <= ffcp_pkg::Fetch;
      running_q <= starting;
      {writes_q, reads_q, early_q, stops_q, byte_q} <= '0;
    end else if (advance && next_valid) begin
      action_q   <= ffcp_pkg::action_e'(next.action);
      writes_q <= writes_d;
      stops_q  <= next.action == ffcp_pkg::Stop;
      reads_q  <= next.action == ffcp_pkg::Receive;
      // The first of a command's two bytes may travel while the command before is at work.
      early_q  <= Extended && next.action == ffcp_pkg::Command && !next_byte[0];
      byte_q   <= next_byte;
      if (action_q == ffcp_pkg::TestInfinite) infinite_q <= zero_so_far;
      if (action_q == ffcp_pkg::TestNegated) negated_q <= zero_so_far;
    end else if (pins_at_memory && (write_i || read_i)) begin
      byte_q <= byte_q == ByteBits'(Bytes - 1) ? '0 : byte_q + 1'b1;
    end
  end

  /* verilator lint_off UNUSEDSIGNAL */  // these are only there to be looked at
  logic [11:0] pc_q;
  logic [15:0] bit_q;
  logic swap_q, again_q;
  /* verilator lint_on UNUSEDSIGNAL */

  always_ff @(posedge clk_i) begin
    if (starting) {pc_q, bit_q, swap_q, again_q} <= '0;
    else if (advance && next_valid && !stopping) {pc_q, bit_q, swap_q, again_q} <= next_position;
  end

  assign bus_write_o   = running_q ? writes_q && (bus_ready_i || early_q)
                                   : write_i && !pins_at_memory;
  assign bus_read_o    = running_q ? reads_q && bus_ready_i : read_i && !pins_at_memory;
  assign bus_address_o = running_q ? address_q : address_i;
  assign bus_data_o    = running_q ? data_q : data_i;

  assign running_o  = running_q;
  assign done_o     = !running_q && bus_done_i;
  assign infinity_o = infinite_q;
  assign data_o     = !pins_at_memory ? bus_data_i : infinite_q ? '0 :
                      address_i == ffcp_pkg::PointX ? result_x : result_y;

`ifndef SYNTHESIS
  always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
    assert (!running_q || !(bus_write_o && bus_read_o)) else $error("the host reads as it writes");
    assert (32'(byte_q) < Bytes || Extended) else $error("a value has no such byte");
  end
`endif

endmodule
