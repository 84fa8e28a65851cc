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

    input logic                          choice_i,  // the flag in a listing's `flag ? A : B`
    input logic [fap_pkg::ShiftBits-1:0] gap_i,     // the count in a listing's `X^(2^gap)`

    output fap_pkg::action_e                action_o,
    output fap_pkg::source_e                source_o,
    output logic [fap_pkg::AddressBits-1:0] address_a_o,
    output logic [fap_pkg::AddressBits-1:0] address_b_o,
    output logic [fap_pkg::AddressBits-1:0] destination_o,
    output logic [  fap_pkg::ShiftBits-1:0] shift_o
);

  logic [fap_program_pkg::PcBits-1:0] pc_q;  // the next word to fetch

  // The fields of that word.
  logic last, shift_by_gap;
  logic [fap_program_pkg::IdleBits-1:0] idle;
  logic [2:0] action;
  logic [3:0] source;
  logic [fap_pkg::AddressBits-1:0] a, a_if_set, b, b_if_set, destination;
  logic [fap_pkg::ShiftBits-1:0] shift;

  assign {last, idle, action, a, a_if_set, b, b_if_set, shift_by_gap, shift, source, destination} =
      fap_program_pkg::word(pc_q);

  // The micro-instruction of this cycle.
  fap_pkg::action_e action_q;
  fap_pkg::source_e source_q;
  logic [fap_pkg::AddressBits-1:0] address_a_q, address_b_q, destination_q;
  logic [fap_pkg::ShiftBits-1:0] shift_q;
  logic [fap_program_pkg::IdleBits-1:0] idle_q;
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
      address_a_q <= fap_pkg::AddressResultX;
      address_b_q <= fap_pkg::AddressResultY;
      destination_q <= '0;
      shift_q <= '0;
    end else if (fetch) begin
      pc_q <= pc_q + 1'b1;
      idle_q <= idle;
      last_q <= last;
      action_q <= fap_pkg::action_e'(action);
      source_q <= fap_pkg::source_e'(source);
      address_a_q <= choice_i ? a_if_set : a;
      address_b_q <= choice_i ? b_if_set : b;
      destination_q <= destination;
      shift_q <= shift_by_gap ? gap_i : shift;
    end else begin
      action_q <= fap_pkg::NoAction;
      source_q <= fap_pkg::NoWrite;
      address_a_q <= fap_pkg::AddressResultX;
      address_b_q <= fap_pkg::AddressResultY;
      if (idle_q != '0) begin
        idle_q <= idle_q - 1'b1;
      end else begin
        pc_q   <= fap_program_pkg::entry(next_routine_i);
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
