// What `make prove` proves of axi_lite_registers, for every sequence of inputs that AXI allows.
//
// Two copies see the same traffic, but for the data that is written to secret words. If all that
// they answer is the same, nothing of a secret reaches the bus.
module bus_properties #(
  parameter int InputWords  = 1,
  parameter int OutputWords = 1,
  parameter logic [InputWords-1:0] SecretWords = '0
) (
  input logic        clk, rst_n, wipe,
  input logic [11:0] awaddr, araddr,
  input logic [31:0] wdata, other_secret,
  input logic [3:0]  wstrb,
  input logic        awvalid, wvalid, bready, arvalid, rready,
  input logic [32*OutputWords-1:0] outputs
);

  logic to_secret;
  assign to_secret = 1'({SecretWords, 1'b0} >> awaddr[11:2]);

  logic [1:0] awready, wready, bvalid, arready, rvalid;
  logic [3:0] bresp, rresp;
  logic [63:0] rdata, command;
  logic [64*InputWords-1:0] inputs;

  for (genvar n = 0; n < 2; n++) begin : gen_copy
    axi_lite_registers #(
      .InputWords(InputWords), .OutputWords(OutputWords), .SecretWords(SecretWords)
    ) u_registers (
      .clk_i(clk), .rst_ni(rst_n), .wipe_i(wipe),
      .awaddr_i(awaddr), .awvalid_i(awvalid), .awready_o(awready[n]),
      .wdata_i(n == 1 && to_secret ? other_secret : wdata),
      .wstrb_i(wstrb), .wvalid_i(wvalid), .wready_o(wready[n]),
      .bresp_o(bresp[2*n+:2]), .bvalid_o(bvalid[n]), .bready_i(bready),
      .araddr_i(araddr), .arvalid_i(arvalid), .arready_o(arready[n]),
      .rdata_o(rdata[32*n+:32]), .rresp_o(rresp[2*n+:2]), .rvalid_o(rvalid[n]), .rready_i(rready),
      .command_o(command[32*n+:32]), .inputs_o(inputs[32*InputWords*n+:32*InputWords]),
      .outputs_i(outputs)
    );
  end

  // What was so in the cycle before.
  logic has_past = 1'b0;
  logic address_waited, data_waited, response_waited, read_waited, write_offered;
  logic [11:0] past_awaddr;
  logic [31:0] past_rdata;
  logic [1:0] past_bresp, past_rresp;
  logic wrote, asked, asked_before;  // a write was accepted; a read one, and two cycles ago

  always_ff @(posedge clk) begin
    has_past        <= 1'b1;
    address_waited  <= rst_n && awvalid && !awready[0];
    data_waited     <= rst_n && wvalid && !wready[0];
    response_waited <= rst_n && bvalid[0] && !bready;
    read_waited     <= rst_n && rvalid[0] && !rready;
    write_offered   <= rst_n && awvalid && wvalid && !awready[0] && !bvalid[0];
    wrote           <= rst_n && awvalid && awready[0] && wvalid && wready[0];
    asked           <= rst_n && arvalid && arready[0];
    asked_before    <= rst_n && asked;
    {past_awaddr, past_rdata, past_bresp, past_rresp} <= {awaddr, rdata[31:0], bresp[1:0], rresp[1:0]};
  end

  always_comb begin
    // The master starts in reset, and does not take back what it has offered.
    if (!has_past) assume (!rst_n);
    if (has_past && rst_n && address_waited) assume (awvalid && awaddr == past_awaddr);
    if (has_past && rst_n && data_waited) assume (wvalid);

    if (!rst_n) assert (!bvalid[0] && !rvalid[0]);
    if (has_past && rst_n) begin
      // A write is accepted, address and data together, in the cycle after it could be.
      assert (awready[0] == write_offered && wready[0] == write_offered);
      // There is a response for each request and for no other, and it holds until it is taken.
      assert (bvalid[0] == (wrote || response_waited));
      assert (rvalid[0] == (asked_before || read_waited));
      assert (arready[0] == !(asked || rvalid[0]));
      if (response_waited) assert (bresp[1:0] == past_bresp);
      if (read_waited) assert (rdata[31:0] == past_rdata && rresp[1:0] == past_rresp);
    end

    assert (awready[0] == awready[1] && wready[0] == wready[1] && arready[0] == arready[1]);
    assert (bvalid[0] == bvalid[1] && bresp[1:0] == bresp[3:2]);
    assert (rvalid[0] == rvalid[1] && rresp[1:0] == rresp[3:2] && rdata[31:0] == rdata[63:32]);
    assert (command[31:0] == command[63:32]);
    for (int i = 0; i < InputWords; i++) begin
      if (!SecretWords[i]) assert (inputs[32*i+:32] == inputs[32*(InputWords+i)+:32]);
    end
  end

endmodule
