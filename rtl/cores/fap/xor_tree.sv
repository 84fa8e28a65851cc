// Adds Words words over GF(2), in levels of six: one level is one 6-input look-up table.
//
// The inputs of the first Registers levels are registered, so sum_o follows words_i after
// Registers cycles. Registers that outnumber the levels end up at the output.
module xor_tree #(
    parameter int Words = 2,
    parameter int Width = 1,
    parameter int Registers = 0
) (
    input  logic                   clk_i,
    input  logic [Words*Width-1:0] words_i,
    output logic [      Width-1:0] sum_o
);

  localparam int FanIn = 6;
  localparam int Sums = (Words + FanIn - 1) / FanIn;

  if (Words < 1 || Width < 1 || Registers < 0) begin : gen_illegal
    $error("xor_tree needs at least one word of at least one bit");
  end

  logic [Words*Width-1:0] words;
  logic [ Sums*Width-1:0] sums;

  if (Registers > 0) begin : gen_registered
    logic [Words*Width-1:0] words_q;
    always_ff @(posedge clk_i) words_q <= words_i;
    assign words = words_q;
  end else begin : gen_direct
    logic unused_clk;
    assign unused_clk = clk_i;
    assign words = words_i;
  end

  always_comb begin
    sums = '0;
    for (int word = 0; word < Words; word++) begin
      sums[word/FanIn*Width+:Width] = sums[word/FanIn*Width+:Width] ^ words[word*Width+:Width];
    end
  end

  if (Sums == 1 && Registers <= 1) begin : gen_root
    assign sum_o = sums;
  end else begin : gen_level
    xor_tree #(
        .Words(Sums),
        .Width(Width),
        .Registers(Registers > 0 ? Registers - 1 : 0)
    ) u_next (
        .clk_i,
        .words_i(sums),
        .sum_o
    );
  end

endmodule
