// Scalar multiplication k*P on y^2 + xy = x^3 + ax^2 + b over GF(2^M): the processor of
// Mukhopadhyay and Rebeiro, with one product a cycle and Itoh-Tsujii inversion by quads.
//
// Write k, x, y, b and a (address_i = 0 to 4), then raise start_i for a cycle. When done_o rises,
// (x_o, y_o) is k*P, unless infinity_o says that it is the point at infinity. With invert_i beside
// start_i, x_o becomes 1/x instead. Results hold until the next start and operands until they are
// written again. Writes and starts are ignored while busy_o is high.
//
// Any k below 2^M and any point on the curve is allowed; the point is not checked. The time
// reveals the length of k and its number of ones. quad_rom and quad_program_pkg are generated
// from quad.ucode.
module quad #(
  parameter int M = 113,
  // The field polynomial: bit i is the coefficient of x^i.
  parameter logic [M:0] Poly = 114'h2_0000_0000_0000_0000_0000_0000_0201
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

  localparam int Banks = quad_program_pkg::Banks;

  point_bus_pkg::loads_t loads;
  logic start;
  point_bus u_bus (
    .clk_i, .rst_ni, .write_i, .address_i, .start_i, .busy_i(busy_o), .done_i(done_o),
    .loads_o(loads), .start_o(start)
  );

  logic key_bit, next_bit, last_bit, unused_next_last, advance;
  key_scanner #(.M(M), .SkipZeros(1)) u_key (
    .clk_i, .rst_ni, .write_i(loads.k), .k_i(data_i), .restart_i(start), .advance_i(advance),
    .bit_o(key_bit), .next_bit_o(next_bit), .last_o(last_bit), .next_last_o(unused_next_last)
  );

  logic a_is_odd_q, a_is_wide_q;
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {a_is_odd_q, a_is_wide_q} <= '0;
    end else if (loads.a) begin
      a_is_odd_q  <= data_i[0];
      a_is_wide_q <= data_i[M-1:1] != '0;
    end
  end

  // (X, Y, Z) from the bottom: the first word of each bank.
  logic [Banks*M-1:0] point;
  assign x_o        = point[0+:M];
  assign y_o        = point[M+:M];
  assign infinity_o = point[2*M+:M] == '0;

  quad_program_pkg::sums_t enables;
  quad_pkg::banks_t banks;
  logic [quad_program_pkg::CountBits-1:0] count;
  logic multiplies;
  quad_sequencer u_sequencer (
    .clk_i,
    .rst_ni,
    .start_i      (start),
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
    .count_o      (count),
    .multiplies_o (multiplies)
  );

  logic [2*Banks*M-1:0] ports;
  logic [M-1:0] result0, result1;
  quad_alu #(.M(M), .Poly(Poly)) u_alu (
    .clk_i,
    .rst_ni,
    .ports_i     (ports),
    .enables_i   (enables),
    .count_i     (count),
    .multiplies_i(multiplies),
    .result0_o   (result0),
    .result1_o   (result1)
  );

  // The bus writes x to RA2, a to RA3, y to RB2 and b to RB4.
  logic [Banks-1:0] bank_loads;
  logic [1:0] load_word;
  assign bank_loads = {1'b0, loads.y || loads.b, loads.x || loads.a};
  assign load_word  = address_i == point_bus_pkg::AddressA ? 2'd2 :
                      address_i == point_bus_pkg::AddressB ? 2'd3 : 2'd1;

  for (genvar i = 0; i < Banks; i++) begin : gen_bank
    quad_pkg::bank_t control;
    assign control = i == 0 ? banks.a : i == 1 ? banks.b : banks.c;

    quad_bank #(.M(M), .Words(quad_program_pkg::BankWords[32*i+:32])) u_bank (
      .clk_i,
      .read0_i  (control.read0),
      .read1_i  (control.read1),
      .write_i  (control.write || bank_loads[i]),
      .address_i(bank_loads[i] ? load_word : control.word),
      .data_i   (bank_loads[i] ? data_i : control.takes_result1 ? result1 : result0),
      .port0_o  (ports[2*i*M+:M]),
      .port1_o  (ports[(2*i+1)*M+:M]),
      .first_o  (point[i*M+:M])
    );
  end

endmodule
