// The words of each modulus m, and those of -1/m modulo R.
// Generated for each design. The copy in rtl/ is only there for linters and editors.
// Synthesis merges it into its parent, which then drops the bits that never change.
(* flatten *)
module prime_moduli (
  input  logic [3:0] address_i,
  output logic [63:0] modulus_o,
  output logic [63:0] inverse_o
);

  always_comb begin
    modulus_o = '0;
    inverse_o = '0;
    // Block RAM would take as long to read as five levels of logic.
    (* rom_style = "logic" *)
    case (address_i)
      {prime_pkg::ModuloP, 3'd0}: begin
        modulus_o = 64'hffffffffffffffff;
        inverse_o = 64'h0000000000000001;
      end
      {prime_pkg::ModuloP, 3'd1}: begin
        modulus_o = 64'h00000000ffffffff;
        inverse_o = 64'h0000000100000000;
      end
      {prime_pkg::ModuloP, 3'd2}: begin
        modulus_o = 64'h0000000000000000;
        inverse_o = 64'h0000000000000000;
      end
      {prime_pkg::ModuloP, 3'd3}: begin
        modulus_o = 64'hffffffff00000001;
        inverse_o = 64'hffffffff00000002;
      end
      {prime_pkg::ModuloN, 3'd0}: begin
        modulus_o = 64'hf3b9cac2fc632551;
        inverse_o = 64'hccd1c8aaee00bc4f;
      end
      {prime_pkg::ModuloN, 3'd1}: begin
        modulus_o = 64'hbce6faada7179e84;
        inverse_o = 64'h48c944087d74d2e4;
      end
      {prime_pkg::ModuloN, 3'd2}: begin
        modulus_o = 64'hffffffffffffffff;
        inverse_o = 64'h50fe77ecc588c6f6;
      end
      {prime_pkg::ModuloN, 3'd3}: begin
        modulus_o = 64'hffffffff00000000;
        inverse_o = 64'h60d06633a9d6281c;
      end
      default: ;
    endcase
  end

endmodule
