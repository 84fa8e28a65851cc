// Wipes a core. Its wide registers and its memories have no reset, so they are overwritten: the
// core is reset, does its work on fixed and public inputs, and is reset again.
//
// The steps of that work are in a generated table. Each lasts until proceed_i.
module guard_wiper #(
  parameter int Steps = 2
) (
  input  logic                       clk_i,
  input  logic                       rst_ni,
  input  logic                       clear_i,
  output logic                       wiping_o,  // from the cycle after clear_i until all is wiped
  output logic                       core_reset_o,
  output logic [$clog2(Steps+1)-1:0] step_o,    // from 1, or 0 while the core is to rest
  input  logic                       proceed_i
);

  typedef enum logic [1:0] {Idle, FirstReset, Working, SecondReset} phase_e;

  phase_e phase_q;
  // A reset is held for 8 cycles, as it may have to pass a synchroniser, and 8 more let it settle.
  logic [3:0] pause_q;
  logic pausing;

  assign pausing = phase_q == FirstReset || phase_q == SecondReset;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      phase_q <= Idle;
      {pause_q, step_o, wiping_o, core_reset_o} <= '0;
    end else begin
      if (pausing) pause_q <= pause_q + 1'b1;
      core_reset_o <= pausing && !pause_q[3];
      case (phase_q)
        Idle: if (clear_i) begin
          phase_q  <= FirstReset;
          wiping_o <= 1'b1;
        end
        FirstReset: if (pause_q == '1) begin
          phase_q <= Working;
          step_o  <= 1;
        end
        Working: if (proceed_i && 32'(step_o) == Steps) begin
          phase_q <= SecondReset;
          step_o  <= '0;
        end else if (proceed_i) begin
          step_o <= step_o + 1'b1;
        end
        default: if (pause_q == '1) begin
          phase_q  <= Idle;
          wiping_o <= 1'b0;
        end
      endcase
    end
  end

endmodule
