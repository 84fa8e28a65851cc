// Left-to-right double-and-add. Each state runs one section of the program, whose words are
// fetched a cycle early and stay in force for repeats + 1 cycles. Branches take no cycle.
//
// The addition formulas fail if Q is the point at infinity or equals P. Compare finds both: the
// sum is then P (Copy) or 2P (Recopy, Redouble). Q = -P needs nothing, as it gives Z = 0.
module quad_sequencer (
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

  // The curve constant a: its lowest bit, and whether it has any other.
  input  logic a_is_odd_i,
  input  logic a_is_wide_i,
  input  logic z_is_zero_i,
  input  logic xy_are_zero_i,

  output quad_program_pkg::sums_t                enables_o,
  output quad_pkg::banks_t                       banks_o,
  output logic [quad_program_pkg::CountBits-1:0] count_o,
  output logic                                   multiplies_o
);

  localparam int RepeatBits = quad_program_pkg::RepeatBits;
  localparam int CountBits = quad_program_pkg::CountBits;

  quad_pkg::state_e state_d, state_q;
  logic [quad_program_pkg::AddressBits-1:0] entry, pc_d, pc_q;
  logic [RepeatBits-1:0] repeats_q;
  logic [CountBits-1:0] count_q;
  quad_program_pkg::sums_t enables_q;
  quad_pkg::banks_t banks_q;
  logic last_q, multiplies_q, repeating, leaving, bit_is_done;

  assign busy_o    = state_q != quad_pkg::Idle && state_q != quad_pkg::Done;
  assign done_o    = state_q == quad_pkg::Done;
  assign repeating = repeats_q != '0;
  assign leaving   = busy_o ? last_q && !repeating : start_i;

  always_comb begin
    state_d     = state_q;
    bit_is_done = 1'b0;
    if (leaving) begin
      case (state_q)
        // The first bit is the highest that is set, unless k = 0.
        quad_pkg::Clear:
          if (next_bit_i) state_d = quad_pkg::Copy;
          else state_d = quad_pkg::InvertZ;
        quad_pkg::Double:
          if (bit_i) state_d = quad_pkg::Compare;
          else bit_is_done = 1'b1;
        quad_pkg::Compare:
          if (z_is_zero_i) state_d = quad_pkg::Copy;
          else if (xy_are_zero_i) state_d = quad_pkg::Recopy;
          else state_d = quad_pkg::Add;
        quad_pkg::Recopy: state_d = quad_pkg::Redouble;
        quad_pkg::Copy, quad_pkg::Add, quad_pkg::Redouble: bit_is_done = 1'b1;
        quad_pkg::InvertZ: state_d = quad_pkg::Convert;
        quad_pkg::Convert, quad_pkg::Invert: state_d = quad_pkg::Done;
        default:
          if (invert_i) state_d = quad_pkg::Invert;
          else state_d = quad_pkg::Clear;
      endcase
    end
    if (bit_is_done) begin
      if (last_bit_i) state_d = quad_pkg::InvertZ;
      else state_d = quad_pkg::Double;
    end
  end

  assign advance_o = bit_is_done && !last_bit_i || leaving && state_q == quad_pkg::Clear;

  always_comb begin
    case (state_d)
      quad_pkg::Clear:                  entry = quad_program_pkg::ClearEntry;
      quad_pkg::Copy, quad_pkg::Recopy: entry = quad_program_pkg::CopyEntry;
      quad_pkg::Double, quad_pkg::Redouble:
        entry = a_is_wide_i ? quad_program_pkg::DoubleAnyAEntry : quad_program_pkg::DoubleEntry;
      quad_pkg::Compare:                entry = quad_program_pkg::CompareEntry;
      quad_pkg::Add:
        entry = a_is_wide_i ? quad_program_pkg::AddAnyAEntry : quad_program_pkg::AddEntry;
      quad_pkg::InvertZ:                entry = quad_program_pkg::InvertZEntry;
      quad_pkg::Convert:                entry = quad_program_pkg::ConvertEntry;
      quad_pkg::Invert:                 entry = quad_program_pkg::InvertEntry;
      default:                          entry = '0;  // a word that does nothing
    endcase
  end

  assign pc_d = leaving ? entry : !busy_o || repeating ? pc_q : pc_q + 1'b1;

  // A word has the terms of each sum, and those that count only if the curve constant a is odd.
  quad_pkg::word_t word;
  quad_program_pkg::sums_t terms, terms_times_a;
  quad_rom u_rom (.address_i(pc_d), .word_o(word), .terms_o(terms), .times_a_o(terms_times_a));

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q <= quad_pkg::Idle;
      {pc_q, last_q, repeats_q, count_q, multiplies_q, banks_q, enables_q} <= '0;
    end else begin
      state_q      <= state_d;
      pc_q         <= pc_d;
      last_q       <= word.last;
      repeats_q    <= repeating ? repeats_q - 1'b1 : RepeatBits'(word.repeats);
      count_q      <= CountBits'(word.count);
      multiplies_q <= word.multiplies;
      banks_q      <= word.banks;
      enables_q    <= a_is_odd_i ? terms ^ terms_times_a : terms;
    end
  end

  assign enables_o    = enables_q;
  assign banks_o      = banks_q;
  assign count_o      = count_q;
  assign multiplies_o = multiplies_q;

`ifndef SYNTHESIS
  always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
    assert (!(start_i && busy_o)) else $error("a start came while the program was running");
    assert (busy_o || !(banks_q.a.write || banks_q.b.write || banks_q.c.write))
    else $error("a register is written while the core rests");
  end
`endif

endmodule
