// Plays one routine of the microprogram ROM, a micro-instruction a cycle.
//
// While routine_i is Idle, and in the last cycle of a routine (finish_o), the sequencer takes the
// address of next_routine_i. A routine begins with one cycle of fetching. Each word of the ROM says
// how many idle cycles follow it, so that waiting for a product takes no space.
//
// When nothing runs, the read addresses rest on the result.
module fap_sequencer (
    input logic clk_i,
    input logic rst_ni,

    input  fap_pkg::routine_e routine_i,
    input  fap_pkg::routine_e next_routine_i,
    output logic              finish_o,

    input logic                                  choice_i,  // the flag in `flag ? A : B`
    input logic [fap_program_pkg::ShiftBits-1:0] gap_i,     // the count in `X^(2^gap)`

    output fap_pkg::action_e                        action_o,
    output fap_pkg::source_e                        source_o,
    output logic [fap_program_pkg::AddressBits-1:0] address_a_o,
    output logic [fap_program_pkg::AddressBits-1:0] address_b_o,
    output logic [fap_program_pkg::AddressBits-1:0] destination_o,
    output logic [  fap_program_pkg::ShiftBits-1:0] shift_o
);

  localparam int AddressBits = fap_program_pkg::AddressBits;
  localparam int ShiftBits = fap_program_pkg::ShiftBits;
  localparam int IdleBits = fap_program_pkg::IdleBits;

  logic [fap_program_pkg::PcBits-1:0] pc_q, entry;  // the next word to fetch; a routine's first
  fap_pkg::word_t word;

  fap_rom u_rom (
      .address_i(pc_q),
      .word_o   (word)
  );

  fap_entries u_entries (
      .address_i(next_routine_i),
      .entry_o  (entry)
  );

  // The micro-instruction of this cycle.
  fap_pkg::action_e action_q;
  fap_pkg::source_e source_q;
  logic [AddressBits-1:0] address_a_q, address_b_q, destination_q;
  logic [ShiftBits-1:0] shift_q;
  logic [IdleBits-1:0] idle_q;
  logic last_q;

  logic fetch;
  assign fetch = routine_i != fap_pkg::Idle && idle_q == '0 && !last_q;
  assign finish_o = idle_q == '0 && last_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      pc_q <= '0;
      idle_q <= '0;
      last_q <= 1'b0;
      action_q <= fap_pkg::NoAction;
      source_q <= fap_pkg::NoWrite;
      address_a_q <= fap_program_pkg::AddressResultX;
      address_b_q <= fap_program_pkg::AddressResultY;
      destination_q <= '0;
      shift_q <= '0;
    end else if (fetch) begin
      pc_q <= pc_q + 1'b1;
      idle_q <= IdleBits'(word.idle);
      last_q <= word.last;
      action_q <= fap_pkg::action_e'(word.action);
      source_q <= fap_pkg::source_e'(word.source);
      address_a_q <= AddressBits'(choice_i ? word.a_if_set : word.a);
      address_b_q <= AddressBits'(choice_i ? word.b_if_set : word.b);
      destination_q <= AddressBits'(word.destination);
      shift_q <= word.shift_by_gap ? gap_i : ShiftBits'(word.shift);
    end else begin
      action_q <= fap_pkg::NoAction;
      source_q <= fap_pkg::NoWrite;
      address_a_q <= fap_program_pkg::AddressResultX;
      address_b_q <= fap_program_pkg::AddressResultY;
      if (idle_q != '0) begin
        idle_q <= idle_q - 1'b1;
      end else begin
        pc_q   <= entry;
        last_q <= 1'b0;
      end
    end
  end

  assign action_o = action_q;
  assign source_o = source_q;
  assign address_a_o = address_a_q;
  assign address_b_o = address_b_q;
  assign destination_o = destination_q;
  assign shift_o = shift_q;

endmodule
