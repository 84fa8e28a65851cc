// Drives the module `DUT through its AXI4-Lite port as the file vectors.txt says, and ends with
// $fatal at the first difference. Each line of the file is one of these, with numbers in hex:
//
//   write  ADDRESS WORDS VALUE    writes a value of WORDS 32-bit words, the lowest first
//   expect ADDRESS WORDS VALUE    reads such a value and compares it
//   wait   ADDRESS POLLS          reads until bit 0 is set, at most POLLS times
//   # text                        is printed
module testbench;
  localparam int MaxWords = 128;
  localparam int MaxText = 1024;

  logic clk = 1'b0, rst_n = 1'b0;  // in reset from the start: no assertion holds before it
  logic [11:0] awaddr = '0, araddr = '0;
  logic [31:0] wdata = '0, rdata;
  logic [1:0] bresp, rresp;
  logic write_valid = 1'b0, arvalid = 1'b0;
  logic awready, wready, bvalid, arready, rvalid;

  initial forever #5 clk = !clk;

  `DUT u_dut (
    .s_axi_aclk(clk), .s_axi_aresetn(rst_n),
    .s_axi_awaddr(awaddr), .s_axi_awvalid(write_valid), .s_axi_awready(awready),
    .s_axi_wdata(wdata), .s_axi_wstrb(4'hf), .s_axi_wvalid(write_valid), .s_axi_wready(wready),
    .s_axi_bresp(bresp), .s_axi_bvalid(bvalid), .s_axi_bready(1'b1),
    .s_axi_araddr(araddr), .s_axi_arvalid(arvalid), .s_axi_arready(arready),
    .s_axi_rdata(rdata), .s_axi_rresp(rresp), .s_axi_rvalid(rvalid), .s_axi_rready(1'b1),
    .s_axi_awprot(3'b0), .s_axi_arprot(3'b0), .irq_o()
  );

  // Both tasks start and end at a falling edge, so they never race with the design.
  task automatic write_word(input logic [11:0] address, input logic [31:0] data);
    awaddr = address;
    wdata = data;
    write_valid = 1'b1;
    while (!(awready && wready)) @(negedge clk);
    @(negedge clk) write_valid = 1'b0;
    while (!bvalid) @(negedge clk);
    if (bresp !== 2'b00) $fatal(1, "FAIL: the write to %h was refused", address);
    @(negedge clk);
  endtask

  task automatic read_word(input logic [11:0] address, output logic [31:0] data);
    araddr = address;
    arvalid = 1'b1;
    while (!arready) @(negedge clk);
    @(negedge clk) arvalid = 1'b0;
    while (!rvalid) @(negedge clk);
    if (rresp !== 2'b00) $fatal(1, "FAIL: the read of %h was refused", address);
    data = rdata;
  endtask

  int file, checks = 0;
  logic [8*8-1:0] command;
  logic [8*MaxText-1:0] text;
  logic [11:0] address;
  logic [31:0] count, word;
  logic [32*MaxWords-1:0] value, actual;

  initial begin
    file = $fopen("vectors.txt", "r");
    if (file == 0) $fatal(1, "FAIL: vectors.txt cannot be opened");
    @(posedge clk);
    @(negedge clk) rst_n = 1'b1;

    while ($fscanf(file, "%s", command) == 1) begin
      if (command == "#") begin
        if ($fgets(text, file) != 0) $write("%0s", text);
      end else if ($fscanf(file, "%h %h", address, count) != 2) begin
        $fatal(1, "FAIL: %0s needs an address and a count", command);
      end else if (command == "wait") begin
        word = '0;
        for (int poll = 0; poll < count && word[0] !== 1'b1; poll++) read_word(address, word);
        if (word[0] !== 1'b1) $fatal(1, "FAIL: bit 0 at %h never went high", address);
      end else if ($fscanf(file, "%h", value) != 1) begin
        $fatal(1, "FAIL: %0s needs a value", command);
      end else if (command == "write") begin
        for (int i = 0; i < count; i++) write_word(address + 12'(4 * i), value[32*i+:32]);
      end else if (command == "expect") begin
        actual = '0;
        for (int i = 0; i < count; i++) begin
          read_word(address + 12'(4 * i), word);
          actual[32*i+:32] = word;
        end
        if (actual !== value) $fatal(1, "FAIL: at %h, expected %0h and read %0h", address, value, actual);
        checks++;
      end else begin
        $fatal(1, "FAIL: unknown command %0s", command);
      end
    end

    if (checks == 0) $fatal(1, "FAIL: vectors.txt expects nothing");
    $display("PASS: %0d values as expected", checks);
    $finish;
  end
endmodule
