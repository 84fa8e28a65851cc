// The segment multiplexer and input accumulator of one operand. In a cycle with select_i, the
// accumulator loads one segment of the operand, or adds it to the sum that it holds.
module segment_accumulator #(
  parameter int M        = 113,
  parameter int Segments = 5,    // 2 to 8
  parameter int Width    = 23    // bits in a segment; the operand is padded with zeros
) (
  input  logic             clk_i,
  input  logic [    M-1:0] operand_i,
  input  logic             select_i,
  input  logic [      2:0] segment_i,
  input  logic             load_i,
  output logic [Width-1:0] sum_o
);

  if (Segments < 2 || Segments > 8 || Segments * Width < M) begin : gen_illegal
    $error("2 to 8 segments must cover the operand");
  end

  logic [Segments*Width-1:0] padded;
  logic [Width-1:0] segment, sum_q;

  assign padded = (Segments * Width)'(operand_i);

  always_comb begin
    segment = '0;
    for (int n = 0; n < Segments; n++) if (segment_i == 3'(n)) segment = padded[n*Width+:Width];
  end

  always_ff @(posedge clk_i) begin
    if (select_i) sum_q <= load_i ? segment : sum_q ^ segment;
  end

  assign sum_o = sum_q;

endmodule
