// Decodes the strobes of a core with one wide port, and ignores them while the core is busy.
// Combinational. It also holds the core to its side of the handshake.
module point_bus (
  input  logic                  clk_i,
  input  logic                  rst_ni,
  input  logic                  write_i,
  input  logic [2:0]            address_i,
  input  logic                  start_i,
  input  logic                  busy_i,
  input  logic                  done_i,
  output point_bus_pkg::loads_t loads_o,
  output logic                  start_o
);

  logic loading;
  assign loading = write_i && !busy_i;
  assign start_o = start_i && !busy_i;

  assign loads_o.k = loading && address_i == point_bus_pkg::AddressK;
  assign loads_o.x = loading && address_i == point_bus_pkg::AddressX;
  assign loads_o.y = loading && address_i == point_bus_pkg::AddressY;
  assign loads_o.b = loading && address_i == point_bus_pkg::AddressB;
  assign loads_o.a = loading && address_i == point_bus_pkg::AddressA;

`ifndef SYNTHESIS
  always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
    assert (!(busy_i && done_i)) else $error("the core is both busy and done");
  end
`endif

endmodule
