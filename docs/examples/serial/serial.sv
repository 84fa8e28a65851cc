// product = a·b mod Poly, a bit of b in each cycle, from the top. The result is reduced.
// Hold a_i and b_i from start_i until done_o, which rises M + 1 cycles later.
module serial #(
  parameter int         M    = 5,
  parameter logic [M:0] Poly = 6'b100101
) (
  input  logic         clk_i,      // the clock
  input  logic         rst_ni,     // asynchronous reset, active low
  input  logic         start_i,    // starts a product
  input  logic [M-1:0] a_i,        // the first factor
  input  logic [M-1:0] b_i,        // the second factor
  output logic         done_o,     // high until the next start
  output logic [M-1:0] product_o   // a·b
);

  typedef enum logic [1:0] {Idle, Shifting, Done} state_e;

  state_e state_q;
  logic [$clog2(M)-1:0] index_q;
  logic [M-1:0] sum_q, shifted;

  field_reduce #(.M(M), .Poly(Poly), .Width(M + 1)) u_reduce (
    .value_i({sum_q, 1'b0}), .remainder_o(shifted)
  );

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q <= Idle;
      index_q <= '0;
    end else if (start_i) begin
      state_q <= Shifting;
      index_q <= $bits(index_q)'(M - 1);
    end else if (state_q == Shifting) begin
      index_q <= index_q - 1'b1;
      if (index_q == '0) state_q <= Done;
    end
  end

  always_ff @(posedge clk_i) begin
    if (start_i) sum_q <= '0;
    else if (state_q == Shifting) sum_q <= b_i[index_q] ? shifted ^ a_i : shifted;
  end

  assign done_o    = state_q == Done;
  assign product_o = sum_q;

endmodule
