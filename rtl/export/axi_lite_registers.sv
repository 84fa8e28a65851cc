// A 32-bit AXI4-Lite slave that holds a core's inputs and shows its outputs.
//
//   0x000           command: the bits written appear on command_o for one cycle; reads as 0
//   0x004 + 4 i     word i of inputs_o; can be read back, but a secret word reads as 0
//   0x800 + 4 i     word i of outputs_i; read only
//
// Any other access gets SLVERR. One write and one read can be in progress at a time. An address is
// decoded in one cycle and used in the next, so that the bus does not hold back the core's clock.
module axi_lite_registers #(
  parameter int InputWords  = 1,
  parameter int OutputWords = 1,
  parameter logic [InputWords-1:0] SecretWords = '0
) (
  input  logic        clk_i,
  input  logic        rst_ni,

  input  logic [11:0] awaddr_i,
  input  logic        awvalid_i,
  output logic        awready_o,
  input  logic [31:0] wdata_i,
  input  logic [3:0]  wstrb_i,
  input  logic        wvalid_i,
  output logic        wready_o,
  output logic [1:0]  bresp_o,
  output logic        bvalid_o,
  input  logic        bready_i,

  input  logic [11:0] araddr_i,
  input  logic        arvalid_i,
  output logic        arready_o,
  output logic [31:0] rdata_o,
  output logic [1:0]  rresp_o,
  output logic        rvalid_o,
  input  logic        rready_i,

  input  logic                      wipe_i,  // forget the secret words, and the word last read
  output logic [31:0]               command_o,
  output logic [32*InputWords-1:0]  inputs_o,
  input  logic [32*OutputWords-1:0] outputs_i
);
  localparam int FirstOutput = 'h800 / 4;
  localparam logic [1:0] Okay = 2'b00;
  localparam logic [1:0] SlaveError = 2'b10;

  if (InputWords >= FirstOutput || OutputWords > FirstOutput) begin : gen_refuse_size
    $error("The ports do not fit the 4 kB address space");
  end

  // ---- Writing ----

  logic                     accept_q, bvalid_q;
  logic [1:0]               bresp_q;
  logic [InputWords:0]      writing_q;  // bit i: the word at address 4 i is being written
  logic [31:0]              byte_mask, command_q;
  logic [32*InputWords-1:0] inputs_q;
  logic                     accept_d;

  assign byte_mask = {{8{wstrb_i[3]}}, {8{wstrb_i[2]}}, {8{wstrb_i[1]}}, {8{wstrb_i[0]}}};

  // Address and data are accepted together, one cycle after both are valid: AXI allows no
  // combinational path from a valid to a ready.
  assign accept_d = awvalid_i && wvalid_i && !accept_q && !bvalid_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      accept_q  <= 1'b0;
      writing_q <= '0;
      bvalid_q  <= 1'b0;
      bresp_q   <= Okay;
      command_q <= '0;
      inputs_q  <= '0;
    end else begin
      accept_q <= accept_d;
      for (int i = 0; i <= InputWords; i++) writing_q[i] <= accept_d && awaddr_i >> 2 == 12'(i);
      bvalid_q  <= accept_q || (bvalid_q && !bready_i);
      command_q <= writing_q[0] ? wdata_i & byte_mask : '0;
      if (accept_q) bresp_q <= writing_q != '0 ? Okay : SlaveError;
      for (int i = 0; i < InputWords; i++) begin
        if (wipe_i && SecretWords[i]) begin
          inputs_q[32*i+:32] <= '0;
        end else if (writing_q[i+1]) begin
          inputs_q[32*i+:32] <= (wdata_i & byte_mask) | (inputs_q[32*i+:32] & ~byte_mask);
        end
      end
    end
  end

  assign awready_o = accept_q;
  assign wready_o  = accept_q;
  assign bvalid_o  = bvalid_q;
  assign bresp_o   = bresp_q;
  assign command_o = command_q;
  assign inputs_o  = inputs_q;

  // ---- Reading ----

  localparam int Words = 1 + InputWords + OutputWords;

  logic [32*Words-1:0] words;
  logic [Words-1:0]    reading_q;  // bit i: word i of those is being read
  logic                fetching_q, rvalid_q;
  logic [1:0]          rresp_q;
  logic [31:0]         rdata_d, rdata_q;

  always_comb begin
    words = {outputs_i, inputs_q, 32'b0};
    for (int i = 0; i < InputWords; i++) if (SecretWords[i]) words[32*(i+1)+:32] = '0;
  end

  always_comb begin
    rdata_d = '0;
    for (int i = 0; i < Words; i++) rdata_d = rdata_d | (reading_q[i] ? words[32*i+:32] : '0);
  end

  always_ff @(posedge clk_i) begin
    for (int i = 0; i < Words; i++) begin
      reading_q[i] <= araddr_i >> 2 == 12'(i <= InputWords ? i : FirstOutput + i - InputWords - 1);
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      fetching_q <= 1'b0;
      rvalid_q   <= 1'b0;
      rresp_q    <= Okay;
      rdata_q    <= '0;
    end else begin
      fetching_q <= arvalid_i && arready_o;
      rvalid_q   <= fetching_q || (rvalid_q && !rready_i);
      if (fetching_q) begin
        rresp_q <= reading_q != '0 ? Okay : SlaveError;
        rdata_q <= rdata_d;
      end else if (wipe_i && !rvalid_q) begin
        rdata_q <= '0;
      end
    end
  end

  assign arready_o = !fetching_q && !rvalid_q;
  assign rvalid_o  = rvalid_q;
  assign rresp_o   = rresp_q;
  assign rdata_o   = rdata_q;
endmodule
