// Whether x and y are below Prime, and (x, y) lies on y^2 = x^3 + ax + b modulo Prime.
//
// One adder does it all. It works out three products in turn, each by doubling and adding, and each
// with something added at the end:
//
//   t = x * x + a        t = x * t + b        y * y, which must equal t
//
// A sum takes one cycle, and taking Prime off it another. Hold the operands from start_i until
// done_o, which is high for one cycle, 12 M + 10 cycles later.
module guard_prime_check #(
  parameter int           M     = 5,
  parameter logic [M-1:0] Prime = 5'd23
) (
  input  logic         clk_i,
  input  logic         rst_ni,
  input  logic         start_i,
  input  logic [M-1:0] x_i,
  input  logic [M-1:0] y_i,
  input  logic [M-1:0] a_i,
  input  logic [M-1:0] b_i,
  output logic         done_o,
  output logic         on_curve_o  // with done_o
);

  typedef enum logic [2:0] {Idle, Double, Add, AddConstant, Store} step_e;
  typedef enum logic [1:0] {Square, Cube, LeftSide} product_e;

  step_e step_q;
  product_e product_q;
  logic reducing_q;  // the second cycle of a sum
  logic [$clog2(M)-1:0] index_q;
  logic bit_q, in_range_q;
  logic [M-1:0] t_q;
  logic [M:0] sum_q;
  logic [M+1:0] addend, total;

  always_comb begin
    addend = '0;
    if (reducing_q) addend = -(M + 2)'(Prime);
    else if (step_q == Double) addend[M:0] = sum_q;
    else if (step_q == AddConstant && product_q == Square) addend[M-1:0] = a_i;
    else if (step_q == AddConstant && product_q == Cube) addend[M-1:0] = b_i;
    else if (step_q == Add && bit_q)
      addend[M-1:0] = product_q == Square ? x_i : product_q == Cube ? t_q : y_i;
  end

  assign total = {1'b0, sum_q} + addend;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      step_q    <= Idle;
      product_q <= Square;
      {reducing_q, done_o} <= '0;
    end else begin
      reducing_q <= !reducing_q && step_q != Idle && step_q != Store;
      done_o     <= step_q == Store && product_q == LeftSide;
      case (step_q)
        Idle:        if (start_i) step_q <= Double;
        Double:      if (reducing_q) step_q <= Add;
        Add:         if (reducing_q && index_q == '0) step_q <= AddConstant;
                     else if (reducing_q) step_q <= Double;
        AddConstant: if (reducing_q) step_q <= Store;
        default: begin
          step_q <= Double;
          case (product_q)
            Square:  product_q <= Cube;
            Cube:    product_q <= LeftSide;
            default: begin
              product_q <= Square;
              step_q    <= Idle;
            end
          endcase
        end
      endcase
    end
  end

  always_ff @(posedge clk_i) begin
    if (step_q == Idle || step_q == Store) begin
      sum_q   <= '0;
      index_q <= $clog2(M)'(M - 1);
    end else begin
      if (!total[M+1]) sum_q <= total[M:0];
      if (step_q == Add && reducing_q && index_q != '0) index_q <= index_q - 1'b1;
    end
    if (step_q == Idle) t_q <= '0;  // so that a clear leaves nothing of a check that it cut short
    else if (step_q == Store) t_q <= sum_q[M-1:0];
    bit_q      <= product_q == LeftSide ? y_i[index_q] : x_i[index_q];
    in_range_q <= x_i < Prime && y_i < Prime;
    on_curve_o <= in_range_q && sum_q[M-1:0] == t_q;
  end

endmodule
