// Runs the program in prime_rom. An instruction asks for the words of its operands, one pair a
// cycle, and says how long to wait before the next: the scheduler has worked out when each unit
// is free and each result stored, so nothing here looks at the units.
//
// The only branches are the loop over the scalar's bits, which counts, and Require, which the
// program applies to public data alone. No secret can change what happens in which cycle.
module prime_sequencer #(
  parameter int Segments = 4
) (
  input  logic                    clk_i,
  input  logic                    rst_ni,
  input  logic                    start_i,  // only while busy_o is low
  input  logic [2:0]              operation_i,
  output logic                    busy_o,
  output logic                    done_o,
  output logic                    refused_o,

  input  logic [15:0]             flags_i,
  input  logic                    last_bit_i,
  output logic                    advance_o,

  output prime_pkg::source_t      a_o,
  output prime_pkg::source_t      b_o,
  output prime_pkg::operand_tag_t tag_o
);

  localparam int AddressBits = prime_program_pkg::AddressBits;

  // An instruction lasts two cycles or more, which gives the ROM one to find the next.
  logic [AddressBits-1:0] address_q, loop_q;
  prime_pkg::instruction_t next_d, next_q;

  prime_rom u_rom (.address_i(address_q), .instruction_o(next_d));

  always_ff @(posedge clk_i) next_q <= next_d;

  logic [AddressBits-1:0] entry;

  always_comb begin
    case (operation_i)
      prime_pkg::OpKp:     entry = prime_program_pkg::EntryKp;
      prime_pkg::OpMul:    entry = prime_program_pkg::EntryMul;
      prime_pkg::OpInv:    entry = prime_program_pkg::EntryInv;
      prime_pkg::OpVerify: entry = prime_program_pkg::EntryVerify;
      prime_pkg::OpX25519: entry = prime_program_pkg::EntryX25519;
      default:             entry = '0;  // the instruction there refuses
    endcase
  end

  /* verilator lint_off UNUSEDSIGNAL */  // the phase and pc_q are only there to be looked at
  prime_pkg::instruction_t instruction_q;
  prime_pkg::phase_e phase;
  logic [AddressBits-1:0] pc_q;
  /* verilator lint_on UNUSEDSIGNAL */
  prime_pkg::opcode_e opcode;
  logic [9:0] age_q;  // the cycles that the instruction has been in force
  logic [9:0] length;
  logic [7:0] repeats;
  logic busy_q, done_q, refused_q, ending_q, refuses, stops, moves_on;

  assign phase     = prime_pkg::phase_e'(instruction_q.phase);
  assign opcode    = prime_pkg::opcode_e'(instruction_q.opcode);
  assign repeats   = instruction_q.repeats;
  assign length    = repeats != '0 ? 10'(prime_program_pkg::ProductCycles) : instruction_q.cycles;
  assign refuses   = opcode == prime_pkg::Require && !flags_i[instruction_q.flag];
  assign stops     = ending_q && (opcode == prime_pkg::Stop || refuses);
  assign moves_on  = ending_q && !stops && repeats == '0;
  assign advance_o = moves_on && next_q.opcode == prime_pkg::NextBit;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {instruction_q, address_q, loop_q, pc_q, age_q} <= '0;
      {busy_q, done_q, refused_q, ending_q} <= '0;
    end else if (start_i) begin
      address_q            <= entry;
      instruction_q.phase  <= prime_pkg::Setup;
      instruction_q.cycles <= 10'd2;
      {busy_q, done_q, refused_q} <= 3'b100;
    end else if (stops) begin
      {instruction_q, pc_q, age_q, ending_q} <= '0;
      {busy_q, done_q, refused_q} <= {2'b01, refuses};
    end else if (busy_q) begin
      age_q    <= ending_q ? '0 : age_q + 1'b1;
      ending_q <= age_q + 10'd2 == length;
      if (advance_o) loop_q <= address_q;
      if (moves_on) begin
        instruction_q <= next_q;
        pc_q          <= address_q;
        address_q     <= next_q.loops && !last_bit_i ? loop_q : address_q + 1'b1;
      end else if (ending_q) begin
        instruction_q.a       <= 7'(instruction_q.target);
        instruction_q.b       <= 7'(instruction_q.target);
        instruction_q.repeats <= repeats - 1'b1;
      end
    end
  end

  always_comb begin
    tag_o = '0;
    if (32'(age_q) < Segments) begin
      tag_o.opcode  = opcode;
      tag_o.word    = age_q[2:0];
      tag_o.modulus = instruction_q.modulus;
      tag_o.unit    = instruction_q.unit;
      tag_o.target  = instruction_q.target;
      tag_o.flag    = instruction_q.flag;
    end
  end

  assign a_o       = instruction_q.a;
  assign b_o       = instruction_q.b;
  assign busy_o    = busy_q;
  assign done_o    = done_q;
  assign refused_o = refused_q;

endmodule
