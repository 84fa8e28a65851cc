// Where each routine starts in fap_rom.
// Generated for each design. The copy in rtl/ is only there for linters and editors.
// Synthesis merges it into its parent, which then drops the bits that never change.
(* flatten *)
module fap_entries (
  input  fap_pkg::routine_e address_i,
  output logic [fap_program_pkg::PcBits-1:0] entry_o
);

  always_comb begin
    entry_o = '0;
    // Block RAM would take as long to read as five levels of logic.
    (* rom_style = "logic" *)
    case (address_i)
      fap_pkg::Start: begin  // koblitz.ucode:6
      end
      fap_pkg::First: begin  // koblitz.ucode:10
        entry_o = 1;
      end
      fap_pkg::Add: begin  // koblitz.ucode:16
        entry_o = 5;
      end
      fap_pkg::Double: begin  // koblitz.ucode:30
        entry_o = 40;
      end
      fap_pkg::Frobenius: begin  // koblitz.ucode:38
        entry_o = 50;
      end
      fap_pkg::Affine: begin  // koblitz.ucode:44
        entry_o = 54;
      end
      fap_pkg::Invert: begin  // affine.ucode:7
        entry_o = 59;
      end
      default: ;
    endcase
  end

endmodule
