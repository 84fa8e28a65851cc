// Stands in for the microcontroller: runs k·P by moving bytes between its memory and the
// coprocessor, one a cycle, and by sending commands. It does no field arithmetic. Its program,
// ffcp_rom, is compiled from kp.ucode, and takes the same cycles for every scalar.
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
  logic [11:0] pc_q, repeats_q;
  logic [15:0] bit_q;
  logic [ 7:0] byte_q;
  logic [8*Bytes-1:0] scalar_q;
  logic [8*Bytes-1:0] memory_q[16];

  // ---- The instruction ----

  ffcp_pkg::instruction_t instruction;
  ffcp_pkg::action_e action;
  logic swap;
  logic [3:0] destination, source_a, source_b;

  ffcp_rom u_rom (.address_i(pc_q), .instruction_o(instruction));
  assign action = ffcp_pkg::action_e'(instruction.action);

  // A key bit of 1 exchanges the ladder's two points, by renaming them: nothing is moved.
  assign swap = pc_q >= ffcp_program_pkg::StepFirst && pc_q <= ffcp_program_pkg::StepLast &&
      scalar_q[bit_q[$clog2(8*Bytes)-1:0]];

  function automatic logic [3:0] renamed(logic [3:0] place, logic swapped);
    renamed = place ^ 4'(swapped && place <= ffcp_program_pkg::PlaceZ2);
  endfunction

  assign destination = renamed(instruction.destination, swap);
  assign source_a    = renamed(instruction.source_a, swap);
  assign source_b    = renamed(instruction.source_b, swap);

  logic advance, last_byte;

  assign advance = running_q &&
      (bus_ready_i || (Extended && action == ffcp_pkg::Command && byte_q == '0));

  always_comb begin
    last_byte = byte_q == 8'(Bytes - 1);
    if (running_q && action == ffcp_pkg::Command) last_byte = byte_q == 8'(Extended);
    if (running_q && (action == ffcp_pkg::NextBit || action == ffcp_pkg::Stop)) last_byte = 1'b1;
  end

  // ---- Memory ----

  logic pins_at_memory;
  logic [3:0] place;
  logic [7:0] stored_byte;

  assign pins_at_memory = !running_q && address_i >= ffcp_pkg::Scalar;

  // Where k·P = -P the formulas fail, and the answer is (x, x + y).
  always_comb begin
    if (running_q) place = source_a;
    else if (address_i == ffcp_pkg::PointX && negated_q) place = ffcp_program_pkg::PlaceX;
    else if (address_i == ffcp_pkg::PointX) place = ffcp_program_pkg::PlaceQx;
    else if (negated_q) place = ffcp_program_pkg::PlaceNy;
    else place = ffcp_program_pkg::PlaceQy;
  end

  logic store, store_scalar;
  logic [3:0] store_place;
  logic [7:0] store_byte;
  logic [8*Bytes-1:0] stored_word;

  assign stored_word  = memory_q[place];
  assign stored_byte  = 8'(stored_word >> 8 * byte_q[ByteBits-1:0]);
  assign store_scalar = pins_at_memory && write_i && address_i == ffcp_pkg::Scalar;
  assign store        = running_q ? advance && action == ffcp_pkg::Receive :
                                    pins_at_memory && write_i && !store_scalar;
  assign store_place  = running_q ? destination : 4'(address_i);
  assign store_byte   = running_q ? bus_data_i : data_i;

  // One write port with an enable for each byte, which an FPGA builds from distributed RAM.
  always_ff @(posedge clk_i) begin
    for (int n = 0; n < Bytes; n++) begin
      if (byte_q[ByteBits-1:0] == ByteBits'(n)) begin
        if (store) memory_q[store_place][8*n+:8] <= store_byte;
        if (store_scalar) scalar_q[8*n+:8] <= data_i;
      end
    end
  end

  // ---- The bus ----

  always_comb begin
    bus_write_o   = 1'b0;
    bus_read_o    = 1'b0;
    bus_address_o = ffcp_pkg::OperandA;
    bus_data_o    = '0;
    if (!running_q) begin
      bus_write_o   = write_i && !pins_at_memory;
      bus_read_o    = read_i && !pins_at_memory;
      bus_address_o = address_i;
      bus_data_o    = data_i;
    end else if (advance) begin
      case (action)
        ffcp_pkg::SendA, ffcp_pkg::SendB: begin
          bus_write_o = 1'b1;
          bus_data_o  = stored_byte;
          if (action == ffcp_pkg::SendB) bus_address_o = ffcp_pkg::OperandB;
        end
        ffcp_pkg::SendConstant: begin
          bus_write_o = 1'b1;
          bus_data_o  = byte_q == '0 ? 8'(instruction.source_a) : '0;
        end
        ffcp_pkg::Command: begin
          bus_write_o   = 1'b1;
          bus_address_o = ffcp_pkg::CommandPort;
          bus_data_o    = byte_q == '0 ? {instruction.opcode, destination} : {source_a, source_b};
        end
        default: bus_read_o = action == ffcp_pkg::Receive;
      endcase
    end
  end

  // ---- Sequencing ----

  logic zero_so_far;

  assign zero_so_far = stored_byte == '0 &&
      (byte_q == '0 || (action == ffcp_pkg::TestInfinite ? infinite_q : negated_q));

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {running_q, infinite_q, negated_q} <= '0;
      {pc_q, repeats_q, bit_q, byte_q}   <= '0;
    end else if (advance) begin
      byte_q <= last_byte ? '0 : byte_q + 8'd1;
      if (action == ffcp_pkg::TestInfinite) infinite_q <= zero_so_far;
      if (action == ffcp_pkg::TestNegated) negated_q <= zero_so_far;
      if (last_byte) begin
        repeats_q <= '0;
        if (repeats_q != instruction.repeats) begin
          repeats_q <= repeats_q + 12'd1;
        end else if (action == ffcp_pkg::Stop) begin
          running_q <= 1'b0;
        end else if (action == ffcp_pkg::NextBit && bit_q != '0) begin
          bit_q <= bit_q - 16'd1;
          pc_q  <= ffcp_program_pkg::StepFirst;
        end else begin
          pc_q <= pc_q + 12'd1;
        end
      end
    end else if (start_i && !running_q) begin
      running_q <= 1'b1;
      pc_q      <= '0;
      bit_q     <= 16'(M - 1);
      byte_q    <= '0;
    end else if (pins_at_memory && (write_i || read_i)) begin
      byte_q <= last_byte ? '0 : byte_q + 8'd1;
    end
  end

  assign running_o  = running_q;
  assign done_o     = !running_q && bus_done_i;
  assign infinity_o = infinite_q;
  assign data_o     = !pins_at_memory ? bus_data_i : infinite_q ? '0 : stored_byte;

`ifndef SYNTHESIS
  always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
    assert (!running_q || !(bus_write_o && bus_read_o)) else $error("the host reads as it writes");
    assert (byte_q < 8'(Bytes) || Extended) else $error("a value has no such byte");
  end
`endif

endmodule
