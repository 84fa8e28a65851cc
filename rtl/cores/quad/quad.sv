// Scalar multiplication k*P on y^2 + xy = x^3 + ax^2 + b over GF(2^M): the processor of
// Mukhopadhyay and Rebeiro, with one product a cycle and Itoh-Tsujii inversion by quads.
//
// Write k, x, y, b and a (address_i = 0 to 4), then raise start_i for a cycle. When done_o rises,
// (x_o, y_o) is k*P, unless infinity_o says that it is the point at infinity. With invert_i beside
// start_i, x_o becomes 1/x instead. Results hold until the next start and operands until they are
// written again. Writes and starts are ignored while busy_o is high.
//
// Any k below 2^M and any point on the curve is allowed; the point is not checked. The time
// reveals the length of k and its number of ones. quad_program_pkg is generated from quad.ucode.
module quad #(
  parameter int M = 5,
  // The field polynomial: bit i is the coefficient of x^i.
  parameter logic [M:0] Poly = 6'b100101
) (
  input  logic         clk_i,      // the clock
  input  logic         rst_ni,     // asynchronous reset, active low
  input  logic         write_i,    // stores data_i in the operand at address_i
  input  logic [2:0]   address_i,  // 0 k, 1 x, 2 y, 3 b, 4 a
  input  logic [M-1:0] data_i,     // a scalar, or a field element in polynomial basis
  input  logic         start_i,    // starts an operation
  input  logic         invert_i,   // with start_i: 1/x instead of k*P
  output logic         busy_o,     // an operation is under way
  output logic         done_o,     // the result is ready; high until the next start
  output logic [M-1:0] x_o,        // the x-coordinate of k*P, or 1/x
  output logic [M-1:0] y_o,        // the y-coordinate of k*P
  output logic         infinity_o  // k*P is the point at infinity: ignore x_o and y_o
);

  localparam int Banks = quad_pkg::Banks;
  localparam int BankBits = quad_pkg::BankBits;

  logic loading;
  assign loading = write_i && !busy_o;

  logic key_bit, next_bit, last_bit, advance;
  key_scanner #(.M(M), .SkipZeros(1)) u_key (
    .clk_i,
    .rst_ni,
    .write_i   (loading && address_i == quad_pkg::AddressK),
    .k_i       (data_i),
    .restart_i (start_i && !busy_o),
    .advance_i (advance),
    .bit_o     (key_bit),
    .next_bit_o(next_bit),
    .last_o    (last_bit)
  );

  logic a_is_odd_q, a_is_wide_q;
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {a_is_odd_q, a_is_wide_q} <= '0;
    end else if (loading && address_i == quad_pkg::AddressA) begin
      a_is_odd_q  <= data_i[0];
      a_is_wide_q <= data_i[M-1:1] != '0;
    end
  end

  // (X, Y, Z) from the bottom: the first word of each bank.
  logic [Banks*M-1:0] point;
  assign x_o        = point[0+:M];
  assign y_o        = point[M+:M];
  assign infinity_o = point[2*M+:M] == '0;

  logic [quad_pkg::Sums*quad_pkg::Terms-1:0] enables;
  logic [Banks*BankBits-1:0] banks;
  logic [quad_program_pkg::CountBits-1:0] count;
  quad_sequencer u_sequencer (
    .clk_i,
    .rst_ni,
    .start_i,
    .invert_i,
    .busy_o,
    .done_o,
    .bit_i        (key_bit),
    .next_bit_i   (next_bit),
    .last_bit_i   (last_bit),
    .advance_o    (advance),
    .a_is_odd_i   (a_is_odd_q),
    .a_is_wide_i  (a_is_wide_q),
    .z_is_zero_i  (infinity_o),
    .xy_are_zero_i(point[2*M-1:0] == '0),
    .enables_o    (enables),
    .banks_o      (banks),
    .count_o      (count)
  );

  logic [quad_pkg::Ports*M-1:0] ports;
  logic [M-1:0] result0, result1;
  quad_alu #(.M(M), .Poly(Poly)) u_alu (
    .clk_i,
    .rst_ni,
    .ports_i  (ports),
    .enables_i(enables),
    .count_i  (count),
    .result0_o(result0),
    .result1_o(result1)
  );

  // The bus writes x to RA2, a to RA3, y to RB2 and b to RB4.
  logic [Banks-1:0] loads;
  logic [1:0] load_word;
  assign loads[0] = loading && (address_i == quad_pkg::AddressX || address_i == quad_pkg::AddressA);
  assign loads[1] = loading && (address_i == quad_pkg::AddressY || address_i == quad_pkg::AddressB);
  assign loads[2] = 1'b0;
  assign load_word = address_i == quad_pkg::AddressA ? 2'd2 :
                     address_i == quad_pkg::AddressB ? 2'd3 : 2'd1;

  for (genvar i = 0; i < Banks; i++) begin : gen_bank
    logic [1:0] read0, read1, word;
    logic write, takes_result1;
    assign {read1, read0, write, takes_result1, word} = banks[i*BankBits+:BankBits];

    quad_bank #(.M(M), .Words(32'(quad_program_pkg::BankWords[i*4+:4]))) u_bank (
      .clk_i,
      .rst_ni,
      .read0_i  (read0),
      .read1_i  (read1),
      .write_i  (write || loads[i]),
      .address_i(loads[i] ? load_word : word),
      .data_i   (loads[i] ? data_i : takes_result1 ? result1 : result0),
      .port0_o  (ports[2*i*M+:M]),
      .port1_o  (ports[(2*i+1)*M+:M]),
      .first_o  (point[i*M+:M])
    );
  end

endmodule
