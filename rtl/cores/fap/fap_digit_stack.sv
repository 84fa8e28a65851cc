// One processor's share of a tau-NAF. The converter gives the lowest digit first and the processor
// wants the highest first, hence a stack.
//
// Zeros are not stored. An entry is the sign of a non-zero digit and its gap: its distance from
// the entry below, or from position 0. That is the number of Frobenius maps after its addition.
//
// A digit that has been popped is still a part of the key, and no reset empties a RAM. So whenever
// nothing is pushed, the write port sweeps the entries above the top with zeros.
module fap_digit_stack #(
    parameter int Depth   = 86,
    parameter int GapBits = 8
) (
    input logic clk_i,
    input logic rst_ni,

    input logic clear_i,
    input logic advance_i,  // a digit goes by
    input logic push_i,     // and it is a non-zero digit of this share
    input logic negative_i,

    input  logic               pop_i,
    output logic               empty_o,
    output logic               negative_o,
    output logic [GapBits-1:0] gap_o
);

  localparam int HeightBits = $clog2(Depth + 1);

  if (Depth < 1) begin : gen_illegal
    $error("fap_digit_stack needs room for a digit");
  end

  // Entry 0 is never written, so that the height is also the address of the top.
  logic [GapBits:0] entries_q[Depth+1];
  logic [HeightBits-1:0] height_q, sweep_q, above, written;
  logic [GapBits-1:0] gap_q;

  assign above   = height_q + 1'b1;
  assign written = push_i ? above : sweep_q;

  always_ff @(posedge clk_i) begin
    if (push_i || sweep_q > height_q) entries_q[written] <= push_i ? {negative_i, gap_q} : '0;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) sweep_q <= '0;
    else if (!push_i) sweep_q <= sweep_q == HeightBits'(Depth) ? '0 : sweep_q + 1'b1;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      height_q <= '0;
      gap_q <= '0;
    end else if (clear_i) begin
      height_q <= '0;
      gap_q <= '0;
    end else if (push_i) begin
      height_q <= above;
      gap_q <= GapBits'(1);
    end else if (advance_i) begin
      gap_q <= gap_q + 1'b1;
    end else if (pop_i) begin
      height_q <= height_q - 1'b1;
    end
  end

  assign empty_o = height_q == '0;
  assign {negative_o, gap_o} = entries_q[height_q];

`ifndef SYNTHESIS
  always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
    assert (!push_i || height_q < HeightBits'(Depth)) else $error("the stack is full");
    assert (!(pop_i && empty_o)) else $error("the stack is empty");
  end
`endif

endmodule
