// inverse = 1/a mod Poly, after Itoh and Tsujii, on one multiplier and a cascade of squarers.
// Zero gives zero. Hold a_i from start_i until done_o.
//
// With beta_j = a^(2^j - 1), the inverse is the square of beta_(M-1). From beta_1 = a, each further
// bit of M - 1 doubles j, and a bit that is set then adds one:
//
//   beta_2j = beta_j^(2^j) * beta_j        beta_(j+1) = beta_j^2 * a
module field_inverter #(
  parameter int         M       = 113,
  parameter logic [M:0] Poly    = 114'h2_0000_0000_0000_0000_0000_0000_0201,
  parameter int         Cascade = 1,  // the squarings of one cycle
  parameter int         Latency = 18  // of field_multiplier, from its start through its product
) (
  input  logic         clk_i,     // the clock
  input  logic         rst_ni,    // asynchronous reset, active low
  input  logic         start_i,   // starts an inversion
  input  logic [M-1:0] a_i,       // the operand
  output logic         done_o,    // high until the next start
  output logic [M-1:0] inverse_o  // 1/a
);

  localparam int Bits = $clog2(M);
  localparam int PlaceBits = $clog2(Bits);
  localparam int CountBits = $clog2(Cascade + 1);
  localparam int AgeBits = $clog2(Latency + 1);
  localparam logic [Bits-1:0] Goal = Bits'(M - 1);

  typedef enum logic [1:0] {Idle, Raising, Multiplying, Done} state_e;
  typedef enum logic [1:0] {Doubling, AddingOne, Finishing} step_e;

  state_e state_q;
  step_e step_q;
  logic [PlaceBits-1:0] place_q;  // the bit of Goal in hand
  logic [Bits-1:0] squarings_q;   // those that the step still needs
  logic [AgeBits-1:0] age_q;      // of the product under way
  logic [M-1:0] beta_q, power_q, raised, product;

  logic is_last_pass, has_product;
  assign is_last_pass = 32'(squarings_q) <= Cascade;
  assign has_product  = state_q == Multiplying && 32'(age_q) == Latency - 1;

  square_cascade #(.M(M), .Poly(Poly), .Length(Cascade)) u_cascade (
    .a_i    (power_q),
    .count_i(is_last_pass ? CountBits'(squarings_q) : CountBits'(Cascade)),
    .power_o(raised)
  );

  field_multiplier #(.M(M), .Poly(Poly)) u_multiplier (
    .clk_i,
    .rst_ni,
    .start_i  (state_q == Multiplying && age_q == '0),
    .a_i      (power_q),
    .b_i      (beta_q),
    .product_o(product)
  );

  logic adds_one;
  assign adds_one = step_q == Doubling && Goal[place_q];

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q <= Idle;
      step_q  <= Doubling;
      {place_q, squarings_q, age_q} <= '0;
    end else if (start_i) begin
      state_q     <= Raising;
      step_q      <= Doubling;
      place_q     <= PlaceBits'(Bits - 2);
      squarings_q <= 1;
    end else if (state_q == Raising) begin
      age_q       <= '0;
      squarings_q <= squarings_q - Bits'(Cascade);
      if (is_last_pass && step_q == Finishing) state_q <= Done;
      else if (is_last_pass) state_q <= Multiplying;
    end else if (has_product) begin
      state_q     <= Raising;
      squarings_q <= 1;
      if (adds_one) begin
        step_q <= AddingOne;
      end else if (place_q == '0) begin
        step_q <= Finishing;
      end else begin
        step_q      <= Doubling;
        place_q     <= place_q - 1'b1;
        squarings_q <= Goal >> place_q;
      end
    end else if (state_q == Multiplying) begin
      age_q <= age_q + 1'b1;
    end
  end

  always_ff @(posedge clk_i) begin
    if (start_i) power_q <= a_i;
    else if (state_q == Raising) power_q <= raised;
    else if (has_product) power_q <= product;

    if (start_i || has_product && adds_one) beta_q <= a_i;
    else if (has_product) beta_q <= product;
  end

  assign done_o    = state_q == Done;
  assign inverse_o = power_q;

endmodule
