// irq_o is high from a rising edge of any event until acknowledge_i, while enable_i allows it.
module guard_interrupt #(
  parameter int Events = 1
) (
  input  logic              clk_i,
  input  logic              rst_ni,
  input  logic [Events-1:0] events_i,
  input  logic              enable_i,
  input  logic              acknowledge_i,
  output logic              irq_o
);

  logic [Events-1:0] events_q;
  logic pending_d, pending_q;

  assign pending_d = (events_i & ~events_q) != '0 || (pending_q && !acknowledge_i);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      events_q <= '1;
      {pending_q, irq_o} <= '0;
    end else begin
      events_q  <= events_i;
      pending_q <= pending_d;
      irq_o     <= pending_d && enable_i;
    end
  end

endmodule
