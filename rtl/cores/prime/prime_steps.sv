// The cycles of one product. An empty one waits for a word that is still in the pipeline.
// Generated for each design. The copy in rtl/ is only there for linters and editors.
// Synthesis merges it into its parent, which then drops the bits that never change.
(* flatten *)
module prime_steps (
  input  logic [prime_program_pkg::StepBits-1:0] address_i,
  output prime_pkg::step_t step_o
);

  always_comb begin
    step_o = '0;
    // Block RAM would take as long to read as five levels of logic.
    (* rom_style = "logic" *)
    case (address_i)
      0: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.multiplies = 1;
        step_o.opens_column = 1;
        step_o.opens_pass = 1;
        step_o.closes_column = 1;
      end
      1: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.multiplies = 1;
        step_o.j = 1;
        step_o.column = 1;
        step_o.opens_column = 1;
      end
      2: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.multiplies = 1;
        step_o.i = 1;
        step_o.column = 1;
        step_o.closes_column = 1;
      end
      3: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.multiplies = 1;
        step_o.j = 2;
        step_o.column = 2;
        step_o.opens_column = 1;
      end
      4: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.multiplies = 1;
        step_o.i = 1;
        step_o.j = 1;
        step_o.column = 2;
      end
      5: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.multiplies = 1;
        step_o.i = 2;
        step_o.column = 2;
        step_o.closes_column = 1;
      end
      6: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.multiplies = 1;
        step_o.j = 3;
        step_o.column = 3;
        step_o.opens_column = 1;
      end
      7: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.multiplies = 1;
        step_o.i = 1;
        step_o.j = 2;
        step_o.column = 3;
      end
      8: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.multiplies = 1;
        step_o.i = 2;
        step_o.j = 1;
        step_o.column = 3;
      end
      9: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.multiplies = 1;
        step_o.i = 3;
        step_o.column = 3;
        step_o.closes_column = 1;
      end
      10: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.multiplies = 1;
        step_o.i = 1;
        step_o.j = 3;
        step_o.column = 4;
        step_o.opens_column = 1;
      end
      11: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.multiplies = 1;
        step_o.i = 2;
        step_o.j = 2;
        step_o.column = 4;
      end
      12: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.multiplies = 1;
        step_o.i = 3;
        step_o.j = 1;
        step_o.column = 4;
        step_o.closes_column = 1;
      end
      13: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.multiplies = 1;
        step_o.i = 2;
        step_o.j = 3;
        step_o.column = 5;
        step_o.opens_column = 1;
      end
      14: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.multiplies = 1;
        step_o.i = 3;
        step_o.j = 2;
        step_o.column = 5;
        step_o.closes_column = 1;
      end
      15: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.multiplies = 1;
        step_o.i = 3;
        step_o.j = 3;
        step_o.column = 6;
        step_o.opens_column = 1;
        step_o.closes_column = 1;
      end
      16: begin
        step_o.pass = prime_pkg::PassProduct;
        step_o.column = 7;
        step_o.opens_column = 1;
        step_o.closes_column = 1;
      end
      17: begin
        step_o.pass = prime_pkg::PassQuotient;
        step_o.multiplies = 1;
        step_o.opens_column = 1;
        step_o.opens_pass = 1;
        step_o.closes_column = 1;
      end
      18: begin
        step_o.pass = prime_pkg::PassQuotient;
        step_o.multiplies = 1;
        step_o.j = 1;
        step_o.column = 1;
        step_o.opens_column = 1;
      end
      19: begin
        step_o.pass = prime_pkg::PassQuotient;
        step_o.multiplies = 1;
        step_o.i = 1;
        step_o.column = 1;
        step_o.closes_column = 1;
      end
      20: begin
        step_o.pass = prime_pkg::PassQuotient;
        step_o.multiplies = 1;
        step_o.j = 2;
        step_o.column = 2;
        step_o.opens_column = 1;
      end
      21: begin
        step_o.pass = prime_pkg::PassQuotient;
        step_o.multiplies = 1;
        step_o.i = 1;
        step_o.j = 1;
        step_o.column = 2;
      end
      22: begin
        step_o.pass = prime_pkg::PassQuotient;
        step_o.multiplies = 1;
        step_o.i = 2;
        step_o.column = 2;
        step_o.closes_column = 1;
      end
      23: begin
        step_o.pass = prime_pkg::PassQuotient;
        step_o.multiplies = 1;
        step_o.j = 3;
        step_o.column = 3;
        step_o.opens_column = 1;
      end
      24: begin
        step_o.pass = prime_pkg::PassQuotient;
        step_o.multiplies = 1;
        step_o.i = 1;
        step_o.j = 2;
        step_o.column = 3;
      end
      25: begin
        step_o.pass = prime_pkg::PassQuotient;
        step_o.multiplies = 1;
        step_o.i = 2;
        step_o.j = 1;
        step_o.column = 3;
      end
      26: begin
        step_o.pass = prime_pkg::PassQuotient;
        step_o.multiplies = 1;
        step_o.i = 3;
        step_o.column = 3;
        step_o.closes_column = 1;
      end
      27: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.multiplies = 1;
        step_o.opens_column = 1;
        step_o.opens_pass = 1;
        step_o.closes_column = 1;
      end
      28: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.multiplies = 1;
        step_o.j = 1;
        step_o.column = 1;
        step_o.opens_column = 1;
      end
      29: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.multiplies = 1;
        step_o.i = 1;
        step_o.column = 1;
        step_o.closes_column = 1;
      end
      30: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.multiplies = 1;
        step_o.j = 2;
        step_o.column = 2;
        step_o.opens_column = 1;
      end
      31: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.multiplies = 1;
        step_o.i = 1;
        step_o.j = 1;
        step_o.column = 2;
      end
      32: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.multiplies = 1;
        step_o.i = 2;
        step_o.column = 2;
        step_o.closes_column = 1;
      end
      33: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.multiplies = 1;
        step_o.j = 3;
        step_o.column = 3;
        step_o.opens_column = 1;
      end
      34: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.multiplies = 1;
        step_o.i = 1;
        step_o.j = 2;
        step_o.column = 3;
      end
      35: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.multiplies = 1;
        step_o.i = 2;
        step_o.j = 1;
        step_o.column = 3;
      end
      36: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.multiplies = 1;
        step_o.i = 3;
        step_o.column = 3;
        step_o.closes_column = 1;
      end
      37: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.multiplies = 1;
        step_o.i = 1;
        step_o.j = 3;
        step_o.column = 4;
        step_o.opens_column = 1;
      end
      38: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.multiplies = 1;
        step_o.i = 2;
        step_o.j = 2;
        step_o.column = 4;
      end
      39: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.multiplies = 1;
        step_o.i = 3;
        step_o.j = 1;
        step_o.column = 4;
        step_o.closes_column = 1;
      end
      40: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.multiplies = 1;
        step_o.i = 2;
        step_o.j = 3;
        step_o.column = 5;
        step_o.opens_column = 1;
        step_o.sends = 1;
      end
      41: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.multiplies = 1;
        step_o.i = 3;
        step_o.j = 2;
        step_o.column = 5;
        step_o.closes_column = 1;
      end
      42: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.multiplies = 1;
        step_o.i = 3;
        step_o.j = 3;
        step_o.column = 6;
        step_o.opens_column = 1;
        step_o.closes_column = 1;
      end
      43: begin
        step_o.pass = prime_pkg::PassSum;
        step_o.column = 7;
        step_o.opens_column = 1;
        step_o.closes_column = 1;
      end
      default: ;
    endcase
  end

endmodule
