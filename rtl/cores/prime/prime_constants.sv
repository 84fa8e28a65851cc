// The listings' constants, by number and word. All but p and n are in Montgomery's form.
// Generated for each design. The copy in rtl/ is only there for linters and editors.
// Synthesis merges it into its parent, which then drops the bits that never change.
(* flatten *)
module prime_constants (
  input  logic [5:0] address_i,
  output logic [63:0] value_o
);

  always_comb begin
    value_o = '0;
    // Block RAM would take as long to read as five levels of logic.
    (* rom_style = "logic" *)
    case (address_i)
      0: begin
        value_o = 64'h0000000000000003;  // word 0 of R
      end
      1: begin
        value_o = 64'hfffffffbffffffff;  // word 1 of R
      end
      2: begin
        value_o = 64'hfffffffffffffffe;  // word 2 of R
      end
      3: begin
        value_o = 64'h00000004fffffffd;  // word 3 of R
      end
      4: begin
        value_o = 64'hffffffffffffffff;  // word 0 of p
      end
      5: begin
        value_o = 64'h00000000ffffffff;  // word 1 of p
      end
      6: begin
        value_o = 64'h0000000000000000;  // word 2 of p
      end
      7: begin
        value_o = 64'hffffffff00000001;  // word 3 of p
      end
      8: begin
        value_o = 64'hd89cdf6229c4bddf;  // word 0 of b
      end
      9: begin
        value_o = 64'hacf005cd78843090;  // word 1 of b
      end
      10: begin
        value_o = 64'he5a220abf7212ed6;  // word 2 of b
      end
      11: begin
        value_o = 64'hdc30061d04874834;  // word 3 of b
      end
      12: begin
        value_o = 64'h0000000000000001;  // word 0 of 1
      end
      13: begin
        value_o = 64'hffffffff00000000;  // word 1 of 1
      end
      14: begin
        value_o = 64'hffffffffffffffff;  // word 2 of 1
      end
      15: begin
        value_o = 64'h00000000fffffffe;  // word 3 of 1
      end
      16: begin
        value_o = 64'h0000000000000000;  // word 0 of 0
      end
      17: begin
        value_o = 64'h0000000000000000;  // word 1 of 0
      end
      18: begin
        value_o = 64'h0000000000000000;  // word 2 of 0
      end
      19: begin
        value_o = 64'h0000000000000000;  // word 3 of 0
      end
      20: begin
        value_o = 64'h62737d88a712f77f;  // word 0 of b4
      end
      21: begin
        value_o = 64'hb3c01732e210c243;  // word 1 of b4
      end
      22: begin
        value_o = 64'h968882afdc84bb5a;  // word 2 of b4
      end
      23: begin
        value_o = 64'h70c01877121d20d0;  // word 3 of b4
      end
      24: begin
        value_o = 64'h0000000000000001;  // word 0 of Rinv
      end
      25: begin
        value_o = 64'h0000000000000000;  // word 1 of Rinv
      end
      26: begin
        value_o = 64'h0000000000000000;  // word 2 of Rinv
      end
      27: begin
        value_o = 64'h0000000000000000;  // word 3 of Rinv
      end
      28: begin
        value_o = 64'h83244c95be79eea2;  // word 0 of R modulo n
      end
      29: begin
        value_o = 64'h4699799c49bd6fa6;  // word 1 of R modulo n
      end
      30: begin
        value_o = 64'h2845b2392b6bec59;  // word 2 of R modulo n
      end
      31: begin
        value_o = 64'h66e12d94f3d95620;  // word 3 of R modulo n
      end
      32: begin
        value_o = 64'h79e730d418a9143c;  // word 0 of Gx
      end
      33: begin
        value_o = 64'h75ba95fc5fedb601;  // word 1 of Gx
      end
      34: begin
        value_o = 64'h79fb732b77622510;  // word 2 of Gx
      end
      35: begin
        value_o = 64'h18905f76a53755c6;  // word 3 of Gx
      end
      36: begin
        value_o = 64'hddf25357ce95560a;  // word 0 of Gy
      end
      37: begin
        value_o = 64'h8b4ab8e4ba19e45c;  // word 1 of Gy
      end
      38: begin
        value_o = 64'hd2e88688dd21f325;  // word 2 of Gy
      end
      39: begin
        value_o = 64'h8571ff1825885d85;  // word 3 of Gy
      end
      40: begin
        value_o = 64'h89d69e267d4e399f;  // word 0 of b3
      end
      41: begin
        value_o = 64'h06d01166698c91b2;  // word 1 of b3
      end
      42: begin
        value_o = 64'hb0e66203e5638c84;  // word 2 of b3
      end
      43: begin
        value_o = 64'h949012590d95d89c;  // word 3 of b3
      end
      44: begin
        value_o = 64'hf3b9cac2fc632551;  // word 0 of n
      end
      45: begin
        value_o = 64'hbce6faada7179e84;  // word 1 of n
      end
      46: begin
        value_o = 64'hffffffffffffffff;  // word 2 of n
      end
      47: begin
        value_o = 64'hffffffff00000000;  // word 3 of n
      end
      default: ;
    endcase
  end

endmodule
