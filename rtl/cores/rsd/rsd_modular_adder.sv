// sum = a + b or a - b modulo p, without a comparison, in 1 to 3 cycles.
//
// The first cycle adds. While the result has a digit of weight 2^Bits, a further cycle takes p
// times that digit away, which is needed at most twice. The sum has Bits digits but is only partly
// reduced: it lies between -2^Bits and 2^Bits, so a zero may appear as p or -p.
// The operands are read in the cycle of start_i, which is ignored unless ready_o is high.
module rsd_modular_adder #(
  parameter int Bits = 256
) (
  input  logic              clk_i,
  input  logic              rst_ni,
  input  logic              start_i,
  input  logic              subtract_i,
  input  logic [2*Bits-1:0] a_i,
  input  logic [2*Bits-1:0] b_i,
  output logic [2*Bits-1:0] sum_o,
  output logic              ready_o
);

  localparam logic [Bits-1:0] Prime = Bits'(rsd_pkg::nist_prime(Bits));
  localparam logic [Bits-1:0] None = '0;

  logic [2*Bits-1:0] sum_q;
  logic [1:0] overflow_q;  // The digit of weight 2^Bits.

  assign sum_o   = sum_q;
  assign ready_o = overflow_q == 2'b00;

  logic [2*Bits-1:0] kept, added;
  always_comb begin
    if (ready_o) begin
      kept  = a_i;
      added = subtract_i ? {b_i[0+:Bits], b_i[Bits+:Bits]} : b_i;
    end else begin
      kept  = sum_q;
      added = overflow_q[1] ? {None, Prime} : {Prime, None};
    end
  end

  logic [2*Bits+1:0] left, right, total;
  logic [2*Bits+3:0] unfolded;
  assign left  = {overflow_q[1], kept[Bits+:Bits], overflow_q[0], kept[0+:Bits]};
  assign right = {1'b0, added[Bits+:Bits], 1'b0, added[0+:Bits]};

  rsd_adder #(.Digits(Bits + 1)) u_adder (.a_i(left), .b_i(right), .sum_o(unfolded));

  // A correction can leave the top digits (-1, +1). Unfolded, their +1 would be corrected the
  // wrong way.
  rsd_fold #(.Digits(Bits)) u_fold (.long_i(unfolded), .short_o(total));

  logic adding;
  assign adding = start_i || !ready_o;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) overflow_q <= 2'b00;
    else if (adding) overflow_q <= {total[2*Bits+1], total[Bits]};
  end

  always_ff @(posedge clk_i) begin
    if (adding) sum_q <= {total[Bits+1+:Bits], total[0+:Bits]};
  end

endmodule
