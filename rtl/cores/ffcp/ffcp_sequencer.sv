// Walks through the host's program, ffcp_rom, and says what each cycle on the bus is to do.
//
// The first instruction is there two cycles after start_i. Each advance_i then goes to its next
// byte, its next repetition or the next instruction, which was looked up meanwhile. stop_i rewinds.
//
// A key bit of 1 exchanges the ladder's two points, by renaming them as an instruction is
// fetched: nothing is moved.
module ffcp_sequencer #(
  parameter int M        = 113,
  parameter bit Extended = 1'b0,
  parameter int ByteBits = 4     // enough to count the bytes of a value
) (
  input  logic                   clk_i,
  input  logic                   rst_ni,
  input  logic                   start_i,
  input  logic                   advance_i,
  input  logic                   stop_i,

  output logic [$clog2(M+1)-1:0] key_index_o,  // the key bit that the next step needs,
  input  logic                   key_bit_i,    // and its value, which may come a cycle late

  output logic                   valid_o,
  output ffcp_pkg::instruction_t instruction_o,
  output logic [ByteBits-1:0]    byte_o,
  output ffcp_pkg::position_t    position_o
);

  localparam int Bytes     = (M + 7) / 8;
  localparam int IndexBits = $clog2(M + 1);
  localparam int PcBits    = ffcp_program_pkg::AddressBits;

  logic fetching;

  // ---- Fetching ----

  logic [PcBits-1:0] pc_q;
  logic [IndexBits-1:0] key_index_q;
  logic swap_q, ends_step_q, last_step_q, begins_step_q;
  ffcp_pkg::instruction_t word, word_q;
  ffcp_pkg::position_t word_position_q;

  ffcp_rom u_rom (.address_i(pc_q), .instruction_o(word));

  // Each flag is worked out one word early. A step has at least two words, and the set-up too.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {pc_q, swap_q, ends_step_q, last_step_q, begins_step_q} <= '0;
      key_index_q <= IndexBits'(M - 1);
    end else if (stop_i) begin
      {pc_q, last_step_q} <= '0;
      key_index_q <= IndexBits'(M - 1);
    end else if (fetching) begin
      pc_q          <= begins_step_q ? ffcp_program_pkg::StepFirst : pc_q + 1'b1;
      ends_step_q   <= pc_q == ffcp_program_pkg::StepLast - PcBits'(1);
      begins_step_q <= pc_q == ffcp_program_pkg::StepFirst - PcBits'(2) ||
                       (pc_q == ffcp_program_pkg::StepLast - PcBits'(1) && !last_step_q);
      if (begins_step_q || ends_step_q) swap_q <= begins_step_q && key_bit_i;
      if (begins_step_q) {last_step_q, key_index_q} <= {key_index_q == '0, key_index_q - 1'b1};
    end
  end

  always_ff @(posedge clk_i) begin
    if (fetching) begin
      word_q          <= word;
      word_position_q <= {12'(pc_q), 16'(IndexBits'(key_index_q + 1'b1)), swap_q, 1'b0};
    end
  end

  // ---- Renaming, and counting bytes and repetitions ----

  function automatic logic [3:0] renamed(logic [3:0] place, logic swapped);
    renamed = place ^ 4'(swapped && place <= ffcp_program_pkg::PlaceZ2);
  endfunction

  function automatic logic [ByteBits-1:0] last_byte_of(logic [3:0] action);
    case (action)
      ffcp_pkg::Command:                 last_byte_of = ByteBits'(Extended);
      ffcp_pkg::NextBit, ffcp_pkg::Stop: last_byte_of = '0;
      default:                           last_byte_of = ByteBits'(Bytes - 1);
    endcase
  endfunction

  ffcp_pkg::instruction_t instruction_q;
  ffcp_pkg::position_t position_q;
  logic [ByteBits-1:0] byte_q;
  logic last_byte_q, last_time_q, filling_q, swap;

  assign swap     = word_position_q.swap;
  assign fetching = start_i || filling_q || (advance_i && last_byte_q && last_time_q);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) filling_q <= 1'b0;
    else filling_q <= start_i;
  end

  always_ff @(posedge clk_i) begin
    if (fetching) begin
      instruction_q             <= word_q;
      instruction_q.destination <= renamed(word_q.destination, swap);
      instruction_q.source_a    <= renamed(word_q.source_a,
                                           swap && word_q.action != ffcp_pkg::SendConstant);
      instruction_q.source_b    <= renamed(word_q.source_b, swap);
      position_q                <= word_position_q;
      byte_q                    <= '0;
      last_byte_q               <= last_byte_of(word_q.action) == '0;
      last_time_q               <= word_q.repeats == '0;
    end else if (advance_i && last_byte_q) begin
      instruction_q.repeats <= instruction_q.repeats - 12'd1;
      position_q.again      <= 1'b1;
      byte_q                <= '0;
      last_byte_q           <= last_byte_of(instruction_q.action) == '0;
      last_time_q           <= instruction_q.repeats == 12'd1;
    end else if (advance_i) begin
      byte_q      <= byte_q + 1'b1;
      last_byte_q <= byte_q == last_byte_of(instruction_q.action) - 1'b1;
    end
  end

  assign key_index_o   = key_index_q;
  assign instruction_o = instruction_q;
  assign byte_o        = byte_q;
  assign position_o    = position_q;
  assign valid_o       = !filling_q;

endmodule
