// A delay line for tags. Unlike the words beside them they are reset, so that nothing which a
// line holds at power-up is ever carried out.
module prime_tag_line #(
  parameter int Width  = 8,
  parameter int Cycles = 1   // at least 1
) (
  input  logic             clk_i,
  input  logic             rst_ni,
  input  logic [Width-1:0] tag_i,
  output logic [Width-1:0] tag_o
);

  logic [Cycles*Width-1:0] line_q;  // the newest tag is the lowest

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) line_q <= '0;
    else line_q <= (Cycles * Width)'({line_q, tag_i});
  end

  assign tag_o = line_q[Cycles*Width-1-:Width];

endmodule
