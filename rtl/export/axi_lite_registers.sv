// A 32-bit AXI4-Lite slave that holds a core's inputs and shows its outputs.
//
//   0x000           command: the bits written appear on command_o for one cycle; reads as 0
//   0x004 + 4 i     word i of inputs_o; can be read back
//   0x800 + 4 i     word i of outputs_i; read only
//
// Any other access gets SLVERR. One write and one read can be in progress at a time.
module axi_lite_registers #(
  parameter int InputWords  = 1,
  parameter int OutputWords = 1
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
  logic [31:0]              write_word, byte_mask, command_q;
  logic [32*InputWords-1:0] inputs_q;

  assign write_word = 32'(awaddr_i) >> 2;
  assign byte_mask  = {{8{wstrb_i[3]}}, {8{wstrb_i[2]}}, {8{wstrb_i[1]}}, {8{wstrb_i[0]}}};

  // Address and data are accepted together, one cycle after both are valid: AXI allows no
  // combinational path from a valid to a ready.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      accept_q  <= 1'b0;
      bvalid_q  <= 1'b0;
      bresp_q   <= Okay;
      command_q <= '0;
      inputs_q  <= '0;
    end else begin
      accept_q  <= awvalid_i && wvalid_i && !accept_q && !bvalid_q;
      bvalid_q  <= accept_q || (bvalid_q && !bready_i);
      command_q <= accept_q && write_word == 0 ? wdata_i & byte_mask : '0;
      if (accept_q) bresp_q <= write_word <= InputWords ? Okay : SlaveError;
      for (int i = 0; i < InputWords; i++) begin
        if (accept_q && write_word == i + 1) begin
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

  logic        rvalid_q, is_output, is_mapped;
  logic [1:0]  rresp_q;
  logic [31:0] read_word, rdata_d, rdata_q;

  assign read_word = 32'(araddr_i) >> 2;
  assign is_output = read_word >= FirstOutput && read_word < FirstOutput + OutputWords;
  assign is_mapped = is_output || read_word <= InputWords;

  always_comb begin
    rdata_d = '0;
    for (int i = 0; i < InputWords; i++) begin
      if (read_word == i + 1) rdata_d = inputs_q[32*i+:32];
    end
    for (int i = 0; i < OutputWords; i++) begin
      if (read_word == FirstOutput + i) rdata_d = outputs_i[32*i+:32];
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      rvalid_q <= 1'b0;
      rresp_q  <= Okay;
      rdata_q  <= '0;
    end else if (rvalid_q) begin
      rvalid_q <= !rready_i;
    end else if (arvalid_i) begin
      rvalid_q <= 1'b1;
      rresp_q  <= is_mapped ? Okay : SlaveError;
      rdata_q  <= rdata_d;
    end
  end

  assign arready_o = !rvalid_q;
  assign rvalid_o  = rvalid_q;
  assign rresp_o   = rresp_q;
  assign rdata_o   = rdata_q;
endmodule
