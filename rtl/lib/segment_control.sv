// Steps a segment multiplier through multiplier_pkg::Program, one step a cycle.
//
// Step 1 runs in the cycle of start_i, and the next product may start right after the last step.
// A step first steers the input accumulators. Stages cycles later, when their product leaves the
// small multiplier, it steers the result register. Step 0 stands for an empty pipeline stage.
module segment_control (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic       start_i,

  output logic       select_o,   // the input accumulators take a segment
  output logic [2:0] segment_o,
  output logic       load_o,     // they load it, rather than add it

  output logic [2:0] pattern_o,  // bit i: add the partial product, i segments up
  output logic       keep_o,     // add it to the result as it stands,
  output logic       shift_o,    // or to the result moved up by a segment, or else to zero
  output logic       last_o
);

  localparam int Stages = multiplier_pkg::Stages;
  localparam logic [511:0] Program = 512'(multiplier_pkg::Program);
  localparam logic [5:0] Empty = 6'd0, First = 6'd1, Last = 6'(multiplier_pkg::Steps);

  logic [5:0] next_step_d, next_step_q;
  logic [5:0] selecting;  // the step at the multiplexers

  assign select_o    = start_i || next_step_q != First;
  assign selecting   = select_o ? next_step_q : Empty;
  assign next_step_d = !select_o || next_step_q == Last ? First : next_step_q + 6'd1;

  // Each half of a step's word is looked up a cycle early, to keep the table off the long paths.
  logic [2:0] segment_q;
  logic       load_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      next_step_q         <= First;
      {segment_q, load_q} <= Program[8*First+4+:4];
    end else begin
      next_step_q         <= next_step_d;
      {segment_q, load_q} <= Program[8*next_step_d+4+:4];
    end
  end

  for (genvar stage = 0; stage < Stages; stage++) begin : gen_stage
    logic [5:0] step_d;
    /* verilator lint_off UNUSEDSIGNAL */  // the last stage's copy is only there to be looked at
    logic [5:0] step_q;
    /* verilator lint_on UNUSEDSIGNAL */

    if (stage == 0) begin : gen_first
      assign step_d = selecting;
    end else begin : gen_later
      assign step_d = gen_stage[stage-1].step_q;
    end

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) step_q <= Empty;
      else step_q <= step_d;
    end
  end

  logic [5:0] arriving;  // the step that reaches the result register in the next cycle
  logic [2:0] pattern_d, pattern_q;
  logic shift_d, shift_q, keep_q, last_q;

  assign arriving             = gen_stage[Stages-1].step_d;
  assign {shift_d, pattern_d} = Program[8*arriving+:4];

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      pattern_q <= '0;
      shift_q   <= 1'b0;
      keep_q    <= 1'b1;
      last_q    <= 1'b0;
    end else begin
      pattern_q <= pattern_d;
      shift_q   <= shift_d;
      keep_q    <= !shift_d && arriving != First;
      last_q    <= arriving == Last;
    end
  end

  assign segment_o = segment_q;
  assign load_o    = load_q;
  assign pattern_o = pattern_q;
  assign keep_o    = keep_q;
  assign shift_o   = shift_q;
  assign last_o    = last_q;

`ifndef SYNTHESIS
  always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
    assert (!start_i || next_step_q == First) else $error("a product started before the last step");
    assert (next_step_q <= Last) else $error("the program has no such step");
    assert (!(keep_q && shift_q)) else $error("the result is both kept and shifted");
  end
`endif

endmodule
