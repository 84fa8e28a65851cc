// A place where the word multiplier may be cut: a register if IsCut, and otherwise a wire.
(* flatten *)
module prime_cut #(
  parameter int Width = 8,
  parameter bit IsCut = 1'b1
) (
  input  logic             clk_i,
  input  logic [Width-1:0] value_i,
  output logic [Width-1:0] value_o
);

  if (IsCut) begin : gen_register
    logic [Width-1:0] value_q;
    always_ff @(posedge clk_i) value_q <= value_i;
    assign value_o = value_q;
  end else begin : gen_wire
    logic unused_clock;
    assign unused_clock = clk_i;
    assign value_o      = value_i;
  end

endmodule
