// Runs the program in ladder_rom. It is a pipeline, so that no path holds more than one of a
// branch, the ROM, a flag and the datapath:
//
//   address_q -> ROM -> word_q, datapath_q -> flags -> the registers that drive the datapath
//                       the next word                  the word in force
//
// A branch is thus taken two words before it is in force. So two words that take a key bit may not
// follow each other, and every run begins with the same two empty words, fetched before start_i.
//
// For each multiplexer a word holds two selections and the condition that picks between them: that
// is how the key steers operands without a branch.
module ladder_sequencer (
  input  logic clk_i,
  input  logic rst_ni,
  input  logic start_i,  // only while busy_o is low
  input  logic invert_i,
  output logic busy_o,
  output logic done_o,

  input  logic bit_i,
  input  logic next_bit_i,
  input  logic next_mask_i,  // inverts the flag "swap" in the step of next_bit_i
  input  logic last_bit_i,   // the bit of the next cycle is the last
  output logic advance_o,

  // Whether the tester's operand was zero in the cycle before; flag 0 is "infinity".
  input  logic is_zero_i,
  output logic infinity_o,

  // The next word comes into force at the coming edge, and the multiplexers take its selections.
  output logic                                       moving_on_o,
  output ladder_program_pkg::selects_t               selects_o,
  output logic [ladder_program_pkg::Registers-1:0]   writes_o,
  output logic [ladder_program_pkg::Multipliers-1:0] multiplies_o,
  output logic [ladder_program_pkg::CountBits-1:0]   count_o
);

  localparam int Flags = ladder_program_pkg::Flags;
  localparam int SelectBits = ladder_program_pkg::SelectBits;
  localparam int AddressBits = ladder_program_pkg::AddressBits;
  localparam int RepeatBits = ladder_program_pkg::RepeatBits;
  localparam int CountBits = ladder_program_pkg::CountBits;
  localparam int Muxes = $bits(selects_o) / SelectBits;

  logic busy_q, ending_q;
  assign moving_on_o = ending_q || start_i;

  // ---- Fetching ----

  logic [AddressBits-1:0] address, address_d, address_q, fetched_q;
  ladder_pkg::word_t word_d;
  /* verilator lint_off UNUSEDSIGNAL */  // its branch is taken, and its numbers have spare bits
  ladder_pkg::word_t word_q;
  /* verilator lint_on UNUSEDSIGNAL */
  ladder_program_pkg::datapath_t datapath_d, datapath_q;
  logic will_take_bit_d, will_take_bit_q, swaps;

  assign swaps   = ladder_program_pkg::SwapEntry != '0 && will_take_bit_q && next_bit_i != bit_i;
  assign address = swaps ? ladder_program_pkg::SwapEntry : address_q;

  ladder_rom u_rom (.address_i(address), .word_o(word_d), .datapath_o(datapath_d));

  assign will_take_bit_d = word_d.flow == ladder_pkg::FlowNextBit && !last_bit_i;

  always_comb begin
    if (!busy_q)
      address_d = invert_i ? ladder_program_pkg::InvertEntry : ladder_program_pkg::SetupEntry;
    else if (will_take_bit_d || word_d.flow == ladder_pkg::FlowJump)
      address_d = AddressBits'(word_d.target);
    else address_d = address + 1'b1;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      // As a run leaves them.
      fetched_q    <= ladder_program_pkg::StartEntry;
      address_q    <= ladder_program_pkg::StartEntry + 1'b1;
      word_q       <= '0;
      word_q.phase <= ladder_pkg::Setup;
      {datapath_q, will_take_bit_q} <= '0;
    end else if (moving_on_o) begin
      fetched_q       <= address;
      address_q       <= address_d;
      word_q          <= word_d;
      datapath_q      <= datapath_d;
      will_take_bit_q <= will_take_bit_d;
    end
  end

  // ---- Choosing the selections ----

  logic [Flags-1:0] tests_q, testing_q, flags_d, flags_q;
  logic takes_bit_q, bit_d, swap_d, swap_q, mask_d, mask_q;

  assign flags_d = flags_q & ~testing_q | {Flags{is_zero_i}} & testing_q;
  assign bit_d   = takes_bit_q ? next_bit_i : bit_i;
  assign swap_d  = takes_bit_q ? next_bit_i ^ bit_i ^ next_mask_i : swap_q;
  assign mask_d  = takes_bit_q ? next_mask_i : mask_q;

  // In the order of ladder_program_pkg::condition_e.
  logic [Flags+3:0] conditions;
  assign conditions = {flags_d, mask_d, swap_d, bit_d, 1'b0};

  // The choice is the same for every multiplexer, so it takes the structs as plain rows of fields.
  localparam int ConditionBits = $clog2(Flags + 4);
  logic [Muxes*SelectBits-1:0] condition, if_set, if_clear, selects;
  assign condition = datapath_q.condition;
  assign if_set    = datapath_q.if_set;
  assign if_clear  = datapath_q.if_clear;

  for (genvar mux = 0; mux < Muxes; mux++) begin : gen_route
    localparam int Field = mux * SelectBits;
    assign selects[Field+:SelectBits] = conditions[ConditionBits'(condition[Field+:SelectBits])]
        ? if_set[Field+:SelectBits] : if_clear[Field+:SelectBits];
  end

  // ---- The word in force ----

  /* verilator lint_off UNUSEDSIGNAL */  // these are only there to be looked at
  ladder_pkg::phase_e phase_q;
  logic [AddressBits-1:0] pc_q;  // counted from 1
  /* verilator lint_on UNUSEDSIGNAL */
  logic [RepeatBits-1:0] repeats_q;
  logic [CountBits-1:0] count_q;
  logic [ladder_program_pkg::Registers-1:0] writes_q;
  logic [ladder_program_pkg::Multipliers-1:0] multiplies_q;
  logic done_q, waits;

  assign waits = word_q.flow == ladder_pkg::FlowWait;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      phase_q <= ladder_pkg::Idle;
      {busy_q, done_q, ending_q, takes_bit_q, swap_q, mask_q} <= '0;
      {pc_q, repeats_q, tests_q, count_q, multiplies_q, writes_q} <= '0;
    end else if (moving_on_o) begin
      phase_q      <= ladder_pkg::phase_e'(word_q.phase);
      pc_q         <= fetched_q + 1'b1;
      busy_q       <= !waits;
      done_q       <= waits;
      ending_q     <= !waits && RepeatBits'(word_q.repeats) == '0;
      takes_bit_q  <= will_take_bit_q;
      swap_q       <= swap_d;
      mask_q       <= mask_d;
      repeats_q    <= RepeatBits'(word_q.repeats);
      count_q      <= CountBits'(word_q.count);
      tests_q      <= datapath_q.tests;
      multiplies_q <= datapath_q.multiplies;
      writes_q     <= datapath_q.writes;
    end else if (busy_q) begin
      ending_q  <= repeats_q == RepeatBits'(1);
      repeats_q <= repeats_q - 1'b1;
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      testing_q <= '0;
      flags_q   <= '0;
    end else begin
      testing_q <= tests_q;
      flags_q   <= start_i ? '0 : flags_d;
    end
  end

  assign busy_o       = busy_q;
  assign done_o       = done_q;
  assign advance_o    = ending_q && takes_bit_q;
  assign infinity_o   = flags_q[0];
  assign selects_o    = selects;
  assign writes_o     = writes_q;
  assign multiplies_o = multiplies_q;
  assign count_o      = count_q;

`ifndef SYNTHESIS
  always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
    assert (!(start_i && busy_o)) else $error("a start came while the program was running");
    assert ($onehot0(tests_q)) else $error("one test sets two flags");
    assert (!(takes_bit_q && will_take_bit_q)) else $error("two words in a row take a key bit");
    assert (busy_o || writes_q == '0) else $error("a register is written while the core rests");
  end
`endif

endmodule
