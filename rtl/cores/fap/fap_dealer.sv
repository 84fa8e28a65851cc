// Says which processor takes each digit of a tau-NAF, as the digits go by from the lowest.
//
//   SplitCyclic   the non-zero digits go to the processors in turn
//   SplitWindow   each takes Window digits, and the last also takes those that are left over
module fap_dealer #(
    parameter int Processors = 2,
    parameter int Split = 1,
    parameter int Window = 82
) (
    input  logic                  clk_i,
    input  logic                  start_i,
    input  logic                  valid_i,
    input  logic                  nonzero_i,
    output logic [Processors-1:0] owner_o     // one-hot
);

  if (Processors < 2 || Split == fap_pkg::SplitNone) begin : gen_illegal
    $error("fap_dealer needs a split over at least two processors");
  end

  logic [Processors-1:0] owner_q;
  logic hand_over;

  if (Split == fap_pkg::SplitCyclic) begin : gen_cyclic
    assign hand_over = valid_i && nonzero_i;
  end else begin : gen_window
    localparam int CountBits = $clog2(Window + 1);
    logic [CountBits-1:0] dealt_q;
    logic unused_nonzero;

    assign unused_nonzero = nonzero_i;
    assign hand_over = valid_i && dealt_q == CountBits'(Window - 1) && !owner_q[Processors-1];

    always_ff @(posedge clk_i) begin
      if (start_i || hand_over) dealt_q <= '0;
      else if (valid_i) dealt_q <= dealt_q + 1'b1;
    end
  end

  always_ff @(posedge clk_i) begin
    if (start_i) owner_q <= Processors'(1);
    else if (hand_over) owner_q <= {owner_q[Processors-2:0], owner_q[Processors-1]};
  end

  assign owner_o = owner_q;

endmodule
