// c = a * b in GF(2^163), DIGIT bits of b in each cycle, from the top. done rises when c is there.
module gf_mul #(
  parameter DIGIT = 8
) (
  input  wire         clk,
  input  wire         rst_n,
  input  wire         start,
  input  wire [162:0] a,
  input  wire [162:0] b,
  output reg  [162:0] c,
  output reg          done
);
  localparam M = 163;
  localparam [M-1:0] POLY = 163'hc9;  // x^163 = x^7 + x^6 + x^3 + 1
  localparam STEPS = (M + DIGIT - 1) / DIGIT;
  localparam PADDED = STEPS * DIGIT;

  reg [M-1:0] factor, sum;
  reg [PADDED-1:0] digits;
  reg [7:0] left;
  integer i;

  // Horner's rule over the bits of one digit.
  always @* begin
    sum = c;
    for (i = 1; i <= DIGIT; i = i + 1)
      sum = (sum << 1) ^ (sum[M-1] ? POLY : 0) ^ (digits[PADDED-i] ? factor : 0);
  end

  always @(posedge clk or negedge rst_n)
    if (!rst_n) {left, done} <= 0;
    else if (start) {left, done} <= {STEPS[7:0], 1'b0};
    else if (left != 0) {left, done} <= {left - 8'd1, left == 1};

  always @(posedge clk)
    if (start) {factor, digits, c} <= {a, {PADDED - M{1'b0}}, b, {M{1'b0}}};
    else if (left != 0) {digits, c} <= {digits << DIGIT, sum};
endmodule
