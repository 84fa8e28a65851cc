// Counts where the cycles of k·P go. Each cycle counts once: as arithmetic if the hardware
// computes in it, else as bus time if a byte moves, else as the host's own. The counters have no
// ports; they are there to be looked at.
module ffcp_profiler (
  input logic clk_i,
  input logic rst_ni,
  input logic start_i,
  input logic running_i,
  input logic computing_i,
  input logic transferring_i
);

  logic [31:0] arithmetic_q, bus_q, host_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {arithmetic_q, bus_q, host_q} <= '0;
    end else if (running_i) begin
      if (computing_i) arithmetic_q <= arithmetic_q + 32'd1;
      else if (transferring_i) bus_q <= bus_q + 32'd1;
      else host_q <= host_q + 32'd1;
    end else if (start_i) begin
      {arithmetic_q, bus_q} <= '0;
      host_q <= 32'd1;
    end
  end

endmodule
