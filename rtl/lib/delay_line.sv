// value_o is value_i, Cycles clock cycles later. The registers have no reset and no enable.
module delay_line #(
  parameter int Width  = 8,
  parameter int Cycles = 1   // at least 1
) (
  input  logic             clk_i,
  input  logic [Width-1:0] value_i,
  output logic [Width-1:0] value_o
);

  if (Cycles < 1) begin : gen_illegal
    $error("delay_line needs at least one cycle");
  end

  logic [Cycles*Width-1:0] line_q;  // the newest value is the lowest

  always_ff @(posedge clk_i) line_q <= (Cycles * Width)'({line_q, value_i});

  assign value_o = line_q[Cycles*Width-1-:Width];

endmodule
