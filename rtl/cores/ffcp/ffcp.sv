// The system of Ernst et al.: a host and a finite-field coprocessor (FFCP) on an 8-bit bus.
// Values take ceil(M / 8) cycles of write_i or read_i, lowest byte first; ffcp_pkg has the addresses.
//
//   a·b, a + b, a²   write OperandA, OperandB and a command; wait for done_o; read OperandA
//   k·P              write Scalar, PointX, PointY and CurveB; raise start_i; wait for done_o;
//                    read infinity_o, PointX and PointY
//
// Results are reduced. The point is not checked. The generated multiplier_pkg shapes the multiplier.
module ffcp #(
  parameter int         M       = 113,
  parameter logic [M:0] Poly    = 114'h2_0000_0000_0000_0000_0000_0000_0201,
  parameter int         Variant = ffcp_pkg::Basic
) (
  input  logic       clk_i,      // clock
  input  logic       rst_ni,     // asynchronous reset, active low
  input  logic       write_i,    // takes data_i in this cycle
  input  logic       read_i,     // moves on to the next byte
  input  logic [2:0] address_i,  // 0: A; 1: B; 2: command; 4: k; 5: x; 6: y; 7: curve constant b
  input  logic [7:0] data_i,     // the byte to write
  output logic [7:0] data_o,     // the next byte of the result
  input  logic       start_i,    // starts k·P
  output logic       done_o,     // the last command, or k·P, has finished
  output logic       infinity_o  // k·P is the point at infinity
);

  localparam bit Extended = Variant == ffcp_pkg::Extended;

  if (Variant < ffcp_pkg::Basic || Variant > ffcp_pkg::CkmOnly) begin : gen_illegal
    $error("Variant must be one of those in ffcp_pkg");
  end

  logic bus_write, bus_read, bus_ready, bus_done, running;
  logic [2:0] bus_address;
  logic [7:0] bus_write_data, bus_read_data;

  ffcp_host #(.M(M), .Extended(Extended)) u_host (
    .clk_i, .rst_ni, .write_i, .read_i, .address_i, .data_i, .data_o,
    .start_i, .done_o, .infinity_o,
    .running_o    (running),
    .bus_write_o  (bus_write),
    .bus_read_o   (bus_read),
    .bus_address_o(bus_address),
    .bus_data_o   (bus_write_data),
    .bus_data_i   (bus_read_data),
    .bus_ready_i  (bus_ready),
    .bus_done_i   (bus_done)
  );

  logic multiply, product_valid;
  logic [M-1:0] a, b, product;
  /* verilator lint_off UNUSEDSIGNAL */  // without a coprocessor, that work is the host's
  logic working;
  /* verilator lint_on UNUSEDSIGNAL */

  ffcp_unit #(.M(M), .Poly(Poly), .Extended(Extended)) u_unit (
    .clk_i, .rst_ni,
    .write_i        (bus_write),
    .read_i         (bus_read),
    .address_i      (bus_address),
    .data_i         (bus_write_data),
    .data_o         (bus_read_data),
    .working_o      (working),
    .ready_o        (bus_ready),
    .done_o         (bus_done),
    .multiply_o     (multiply),
    .a_o            (a),
    .b_o            (b),
    .product_i      (product),
    .product_valid_i(product_valid)
  );

  logic computing, transferring;

  if (Variant != ffcp_pkg::CkmOnly) begin : gen_segments
    segment_multiplier #(.M(M), .Poly(Poly)) u_msk (
      .clk_i, .rst_ni,
      .start_i(multiply), .a_i(a), .b_i(b), .product_o(product), .valid_o(product_valid)
    );

    assign computing    = working;
    assign transferring = bus_write || bus_read;
  end else begin : gen_words
    // Here the coprocessor is only the CKM: u_unit and u_words are the host's own arithmetic.
    logic ckm_write, ckm_address, ckm_start, ckm_done, ckm_read;
    logic [7:0] ckm_write_data, ckm_read_data;

    ffcp_word_multiplier #(.M(M), .Poly(Poly), .Width(multiplier_pkg::Width)) u_words (
      .clk_i, .rst_ni,
      .start_i(multiply), .a_i(a), .b_i(b), .product_o(product), .valid_o(product_valid),
      .computing_o   (computing),
      .transferring_o(transferring),
      .ckm_write_o   (ckm_write),
      .ckm_address_o (ckm_address),
      .ckm_data_o    (ckm_write_data),
      .ckm_start_o   (ckm_start),
      .ckm_done_i    (ckm_done),
      .ckm_read_o    (ckm_read),
      .ckm_data_i    (ckm_read_data)
    );

    ckm #(
      .Width      (multiplier_pkg::Width),
      .Method     (multiplier_pkg::method()),
      .Threshold  (multiplier_pkg::Threshold),
      .Stages     (multiplier_pkg::Stages),
      .OperandCuts(multiplier_pkg::OperandCuts),
      .LeafCuts   (multiplier_pkg::LeafCuts),
      .ProductCuts(multiplier_pkg::ProductCuts)
    ) u_ckm (
      .clk_i, .rst_ni,
      .write_i(ckm_write), .address_i(ckm_address), .data_i(ckm_write_data),
      .start_i(ckm_start), .done_o(ckm_done), .read_i(ckm_read), .data_o(ckm_read_data)
    );
  end

  ffcp_profiler u_profiler (
    .clk_i, .rst_ni, .start_i,
    .running_i(running), .computing_i(computing), .transferring_i(transferring)
  );

endmodule
