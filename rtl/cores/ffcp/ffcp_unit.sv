// The coprocessor as its 8-bit bus sees it: two operand registers, the adder and the squarer, and
// the ports of a multiplier. Field elements cross the bus in ceil(M / 8) bytes, lowest first.
//
//   write_i   shifts data_i into operand A or B, or takes it as a command byte (see ffcp_decoder)
//   read_i    rotates operand A by a byte, so that it is intact after all have been read
//
// Every result is fed back into operand A, and the next command can use it without a transfer.
// In an extended command, the source AsItIs stands for the operand register as it is.
module ffcp_unit #(
  parameter int         M        = 113,
  parameter logic [M:0] Poly     = 114'h2_0000_0000_0000_0000_0000_0000_0201,
  parameter bit         Extended = 1'b0
) (
  input  logic         clk_i,
  input  logic         rst_ni,

  input  logic         write_i,
  input  logic         read_i,
  input  logic [  2:0] address_i,
  input  logic [  7:0] data_i,
  output logic [  7:0] data_o,
  output logic         working_o,
  output logic         ready_o,
  output logic         done_o,

  output logic         multiply_o,
  output logic [M-1:0] a_o,
  output logic [M-1:0] b_o,
  input  logic [M-1:0] product_i,
  input  logic         product_valid_i
);

  localparam int Bits = 8 * ((M + 7) / 8);

  logic commit;
  ffcp_pkg::opcode_e opcode;
  logic [3:0] opcode_bits;
  /* verilator lint_off UNUSEDSIGNAL */  // only a register file needs these
  logic fetch;
  logic [3:0] destination;
  /* verilator lint_on UNUSEDSIGNAL */

  ffcp_decoder #(.Extended(Extended)) u_decoder (
    .clk_i, .rst_ni, .data_i, .product_valid_i, .multiply_o, .working_o, .ready_o, .done_o,
    .command_i    (write_i && address_i == ffcp_pkg::CommandPort),
    .fetch_o      (fetch),
    .opcode_o     (opcode_bits),
    .destination_o(destination),
    .commit_o     (commit)
  );

  assign opcode = ffcp_pkg::opcode_e'(opcode_bits);

  logic [Bits-1:0] a_q, b_q;
  logic [M-1:0] sum, square, immediate;
  /* verilator lint_off UNUSEDSIGNAL */  // only a register file needs it
  logic [M-1:0] result;
  /* verilator lint_on UNUSEDSIGNAL */

  assign a_o    = a_q[M-1:0];
  assign b_o    = b_q[M-1:0];
  assign data_o = a_q[7:0];
  assign sum    = a_o ^ b_o;

  field_square #(.M(M), .Poly(Poly)) u_square (.a_i(a_o), .square_o(square));

  assign immediate = opcode == ffcp_pkg::Add ? sum : opcode == ffcp_pkg::Square ? square : a_o;
  assign result    = product_valid_i ? product_i : immediate;

  logic fetch_a, fetch_b;
  logic [M-1:0] stored_a, stored_b;

  if (Extended) begin : gen_file
    ffcp_register_file #(.M(M)) u_file (
      .clk_i, .write_i(commit), .destination_i(destination), .value_i(result),
      .source_a_i(data_i[7:4]), .source_b_i(data_i[3:0]), .a_o(stored_a), .b_o(stored_b)
    );

    assign fetch_a = fetch && data_i[7:4] != ffcp_pkg::AsItIs;
    assign fetch_b = fetch && data_i[3:0] != ffcp_pkg::AsItIs;
  end else begin : gen_no_file
    assign {fetch_a, fetch_b, stored_a, stored_b} = '0;
  end

  logic shift_a, shift_b;

  assign shift_a = read_i || (write_i && address_i == ffcp_pkg::OperandA);
  assign shift_b = write_i && address_i == ffcp_pkg::OperandB;

  // What operand A would take is settled without write_i, which comes late and need only enable it.
  // The product comes later still, and so passes one multiplexer.
  logic at_command, loads_a;
  logic [Bits-1:0] offered;

  assign at_command = address_i == ffcp_pkg::CommandPort && !read_i;
  // Nor need the enable know the opcode: a product's command stores A as it is.
  assign loads_a    = Extended ? commit : product_valid_i || (write_i && at_command);

  always_comb begin
    if (Extended ? working_o : at_command) offered = Bits'(immediate);
    else if (Extended && at_command) offered = Bits'(stored_a);
    else offered = Bits'({read_i ? data_o : data_i, a_q} >> 8);
  end

  always_ff @(posedge clk_i) begin
    if (loads_a || fetch_a || shift_a) a_q <= product_valid_i ? Bits'(product_i) : offered;

    if (fetch_b) b_q <= Bits'(stored_b);
    else if (shift_b) b_q <= Bits'({data_i, b_q} >> 8);
  end

endmodule
