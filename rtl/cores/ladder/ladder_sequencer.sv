// Runs the program in ladder_rom, and drives the datapath from registers.
//
// pc_q points at the next word, which is fetched while the present one is in force, so the ROM
// and the flags are in no path through the datapath. For each multiplexer a word holds two
// selections and the condition that picks between them: that is how the key steers operands
// without a branch.
module ladder_sequencer (
  input  logic clk_i,
  input  logic rst_ni,
  input  logic start_i,  // only while busy_o is low
  input  logic invert_i,
  output logic busy_o,
  output logic done_o,

  input  logic bit_i,
  input  logic next_bit_i,
  input  logic last_bit_i,
  output logic advance_o,

  // Whether the tester's operand is zero; flag 0 is "infinity".
  input  logic is_zero_i,
  output logic infinity_o,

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

  ladder_pkg::phase_e phase_q;
  ladder_pkg::flow_e flow_q;
  logic [AddressBits-1:0] address, pc_q, target_q;
  logic [RepeatBits-1:0] repeats_q;
  logic [CountBits-1:0] count_q;
  logic [ladder_program_pkg::Registers-1:0] writes_q;
  logic [ladder_program_pkg::Multipliers-1:0] multiplies_q;
  logic [Muxes*SelectBits-1:0] selects_d, selects_q;
  logic [Flags-1:0] tests_q, flags_q;
  logic fetching, takes_bit, bit_d, swap_d, swap_q;

  assign busy_o    = flow_q != ladder_pkg::FlowWait;
  assign done_o    = phase_q == ladder_pkg::Done;
  assign fetching  = busy_o ? repeats_q == '0 : start_i;
  assign takes_bit = flow_q == ladder_pkg::FlowNextBit && !last_bit_i;
  assign advance_o = takes_bit && fetching;
  assign bit_d     = takes_bit ? next_bit_i : bit_i;
  assign swap_d    = takes_bit ? next_bit_i != bit_i : swap_q;

  always_comb begin
    if (!busy_o) begin
      address = invert_i ? ladder_program_pkg::InvertEntry : ladder_program_pkg::SetupEntry;
    end else if (takes_bit && swap_d && ladder_program_pkg::SwapEntry != '0) begin
      address = ladder_program_pkg::SwapEntry;
    end else if (takes_bit || flow_q == ladder_pkg::FlowJump) begin
      address = target_q;
    end else begin
      address = pc_q;
    end
  end

  ladder_pkg::word_t word;
  ladder_program_pkg::datapath_t datapath;
  ladder_rom u_rom (.address_i(address), .word_o(word), .datapath_o(datapath));

  // In the order of ladder_program_pkg::condition_e.
  logic [Flags+2:0] conditions;
  assign conditions = {flags_q, swap_d, bit_d, 1'b0};

  // The choice is the same for every multiplexer, so it takes the structs as plain rows of fields.
  localparam int ConditionBits = $clog2(Flags + 3);
  logic [Muxes*SelectBits-1:0] condition, if_set, if_clear;
  assign condition = datapath.condition;
  assign if_set    = datapath.if_set;
  assign if_clear  = datapath.if_clear;

  for (genvar mux = 0; mux < Muxes; mux++) begin : gen_route
    localparam int Field = mux * SelectBits;
    assign selects_d[Field+:SelectBits] = conditions[ConditionBits'(condition[Field+:SelectBits])]
        ? if_set[Field+:SelectBits] : if_clear[Field+:SelectBits];
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      phase_q <= ladder_pkg::Idle;
      flow_q  <= ladder_pkg::FlowWait;
      {pc_q, target_q, repeats_q, tests_q, count_q, multiplies_q, writes_q} <= '0;
      {selects_q, swap_q} <= '0;
    end else if (fetching) begin
      phase_q      <= ladder_pkg::phase_e'(word.phase);
      flow_q       <= ladder_pkg::flow_e'(word.flow);
      pc_q         <= address + 1'b1;
      target_q     <= AddressBits'(word.target);
      repeats_q    <= RepeatBits'(word.repeats);
      count_q      <= CountBits'(word.count);
      tests_q      <= datapath.tests;
      multiplies_q <= datapath.multiplies;
      writes_q     <= datapath.writes;
      selects_q    <= selects_d;
      swap_q       <= swap_d;
    end else if (busy_o) begin
      repeats_q <= repeats_q - 1'b1;
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) flags_q <= '0;
    else if (start_i) flags_q <= '0;
    else flags_q <= flags_q & ~tests_q | {Flags{is_zero_i}} & tests_q;
  end

  assign infinity_o   = flags_q[0];
  assign selects_o    = selects_q;
  assign writes_o     = writes_q;
  assign multiplies_o = multiplies_q;
  assign count_o      = count_q;

`ifndef SYNTHESIS
  always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
    assert (!(start_i && busy_o)) else $error("a start came while the program was running");
    assert ($onehot0(tests_q)) else $error("one test sets two flags");
    assert (busy_o || writes_q == '0) else $error("a register is written while the core rests");
  end
`endif

endmodule
