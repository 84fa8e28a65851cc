// Runs a program of up to 16 instructions, from address 0 until FIN.
//
//   00..  NOP
//   01..  INI       Q = infinity, and the bit counter points at the key's top bit
//   02VS  CMP 0, V  not-equal = (the key bit is not V)
//         CMP 1, V  not-equal = ("this is the last bit" is not V); then on to the next bit, if any
//   03.N  JMP N     go to address N if not-equal is set
//   04..  WPA       Q = Q + P          07..  XPA  the same, padded to look like a doubling
//   05..  WPD       Q = 2Q             08..  XPD  the same
//   06..  FIN
//
// V and S are the lowest bits of their hex digits. A point instruction waits for rsd_sequencer;
// every other takes one cycle. start_i does what INI does, so no run depends on the one before.
module rsd_controller #(
  parameter int Bits = 256
) (
  input  logic            clk_i,
  input  logic            rst_ni,

  input  logic            load_key_i,
  input  logic            load_instruction_i,
  input  logic [3:0]      address_i,
  input  logic [Bits-1:0] data_i,
  input  logic            start_i,
  output logic            finishing_o,

  output logic            clear_o,
  output logic            double_o,
  output logic            add_o,
  output logic            balanced_o,
  input  logic            point_finishing_i
);

  localparam logic [7:0] TopBit = 8'(Bits - 1);

  typedef enum logic [1:0] {Stopped, Execute, Wait} state_e;

  // Of an instruction's low byte, only five bits have a meaning.
  logic [12:0] program_q[16];
  logic [Bits-1:0] key_q;

  always_ff @(posedge clk_i) begin
    if (load_instruction_i) program_q[address_i] <= {data_i[15:8], data_i[4:0]};
    if (load_key_i) key_q <= data_i;
  end

  state_e state_d, state_q;
  logic [3:0] pc_d, pc_q;
  logic [7:0] bit_index_d, bit_index_q;
  logic not_equal_d, not_equal_q;

  rsd_pkg::opcode_e opcode;
  logic [12:0] instruction;
  logic executing, key_bit, last_bit, compare_counter, compare_value;

  assign instruction     = program_q[pc_q];
  assign opcode          = rsd_pkg::opcode_e'(instruction[12:5]);
  assign compare_value   = instruction[4];
  assign compare_counter = instruction[0];
  assign executing       = state_q == Execute;
  assign key_bit         = key_q[bit_index_q];
  assign last_bit        = bit_index_q == '0;

  assign clear_o     = start_i || (executing && opcode == rsd_pkg::Ini);
  assign double_o    = executing && (opcode == rsd_pkg::Wpd || opcode == rsd_pkg::Xpd);
  assign add_o       = executing && (opcode == rsd_pkg::Wpa || opcode == rsd_pkg::Xpa);
  assign balanced_o  = opcode == rsd_pkg::Xpa;
  assign finishing_o = executing && opcode == rsd_pkg::Fin;

  always_comb begin
    state_d     = state_q;
    pc_d        = pc_q;
    bit_index_d = bit_index_q;
    not_equal_d = not_equal_q;

    if (start_i) begin
      state_d = Execute;
      pc_d    = '0;
    end else if (finishing_o) begin
      state_d = Stopped;
    end else if (double_o || add_o || state_q == Wait) begin
      state_d = state_e'(point_finishing_i ? Execute : Wait);
      if (point_finishing_i) pc_d = pc_q + 1'b1;
    end else if (executing) begin
      pc_d = opcode == rsd_pkg::Jmp && not_equal_q ? instruction[3:0] : pc_q + 1'b1;
      if (opcode == rsd_pkg::Cmp) begin
        not_equal_d = (compare_counter ? last_bit : key_bit) != compare_value;
        if (compare_counter && !last_bit) bit_index_d = bit_index_q - 1'b1;
      end
    end

    if (clear_o) begin
      bit_index_d = TopBit;
      not_equal_d = 1'b0;
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q     <= Stopped;
      pc_q        <= '0;
      bit_index_q <= '0;
      not_equal_q <= 1'b0;
    end else begin
      state_q     <= state_d;
      pc_q        <= pc_d;
      bit_index_q <= bit_index_d;
      not_equal_q <= not_equal_d;
    end
  end

endmodule
