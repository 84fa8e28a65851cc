// The microprogram, compiled from the listings.
// Generated for each design. The copy in rtl/ is only there for linters and editors.
// Synthesis merges it into its parent, which then drops the bits that never change.
(* flatten *)
module fap_rom (
  input  logic [fap_program_pkg::PcBits-1:0] address_i,
  output fap_pkg::word_t word_o
);

  always_comb begin
    word_o = '0;
    // Block RAM would take as long to read as five levels of logic.
    (* rom_style = "logic" *)
    case (address_i)
      0: begin  // koblitz.ucode:7
        word_o.a = 2;
        word_o.b = 3;
        word_o.a_if_set = 2;
        word_o.b_if_set = 3;
        word_o.source = fap_pkg::FromAdder;
        word_o.destination = 9;
        word_o.last = 1;
      end
      1: begin  // koblitz.ucode:11
        word_o.a = 2;
        word_o.a_if_set = 2;
      end
      2: begin  // koblitz.ucode:12 koblitz.ucode:11
        word_o.a = 3;
        word_o.a_if_set = 9;
        word_o.source = fap_pkg::FromSquarer;
      end
      3: begin  // koblitz.ucode:12
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 1;
      end
      4: begin  // koblitz.ucode:13
        word_o.source = fap_pkg::FromOne;
        word_o.destination = 6;
        word_o.last = 1;
      end
      5: begin  // koblitz.ucode:18
        word_o.action = fap_pkg::Multiply0;
        word_o.a = 2;
        word_o.b = 6;
        word_o.a_if_set = 2;
        word_o.b_if_set = 6;
      end
      6: begin  // koblitz.ucode:19
        word_o.a = 6;
        word_o.a_if_set = 6;
        word_o.shift = 1;
      end
      7: begin  // koblitz.ucode:19
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 10;
      end
      8: begin  // koblitz.ucode:27
        word_o.a = 2;
        word_o.b = 3;
        word_o.a_if_set = 2;
        word_o.b_if_set = 9;
        word_o.source = fap_pkg::FromAdder;
        word_o.destination = 11;
        word_o.idle = 2;
      end
      9: begin  // koblitz.ucode:19
        word_o.action = fap_pkg::Multiply0;
        word_o.a = 3;
        word_o.b = 10;
        word_o.a_if_set = 9;
        word_o.b_if_set = 10;
        word_o.idle = 1;
      end
      10: begin  // koblitz.ucode:18
        word_o.source = fap_pkg::FromProduct0;
        word_o.destination = 10;
      end
      11: begin  // koblitz.ucode:18
        word_o.b = 10;
        word_o.b_if_set = 10;
        word_o.source = fap_pkg::FromAdder;
        word_o.destination = 10;
      end
      12: begin  // koblitz.ucode:24
        word_o.a = 10;
        word_o.a_if_set = 10;
        word_o.shift = 1;
      end
      13: begin  // koblitz.ucode:20 koblitz.ucode:24
        word_o.action = fap_pkg::TestFirst;
        word_o.a = 10;
        word_o.a_if_set = 10;
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 12;
      end
      14: begin  // koblitz.ucode:22
        word_o.action = fap_pkg::Multiply0;
        word_o.a = 10;
        word_o.b = 6;
        word_o.a_if_set = 10;
        word_o.b_if_set = 6;
        word_o.idle = 1;
      end
      15: begin  // koblitz.ucode:19
        word_o.source = fap_pkg::FromProduct0;
        word_o.destination = 10;
      end
      16: begin  // koblitz.ucode:19
        word_o.a = 1;
        word_o.b = 10;
        word_o.a_if_set = 1;
        word_o.b_if_set = 10;
        word_o.source = fap_pkg::FromAdder;
        word_o.destination = 10;
      end
      17: begin  // koblitz.ucode:24
        word_o.a = 10;
        word_o.b = 12;
        word_o.a_if_set = 10;
        word_o.b_if_set = 12;
        word_o.source = fap_pkg::FromAdder;
        word_o.destination = 12;
      end
      18: begin  // koblitz.ucode:24
        word_o.a = 10;
        word_o.a_if_set = 10;
        word_o.shift = 1;
      end
      19: begin  // koblitz.ucode:21 koblitz.ucode:24
        word_o.action = fap_pkg::TestSecond;
        word_o.a = 10;
        word_o.a_if_set = 10;
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 13;
        word_o.idle = 1;
      end
      20: begin  // koblitz.ucode:22
        word_o.source = fap_pkg::FromProduct0;
        word_o.destination = 14;
      end
      21: begin  // koblitz.ucode:23
        word_o.a = 14;
        word_o.a_if_set = 14;
        word_o.shift = 1;
      end
      22: begin  // koblitz.ucode:23
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 6;
      end
      23: begin  // koblitz.ucode:24
        word_o.a = 12;
        word_o.b = 14;
        word_o.a_if_set = 12;
        word_o.b_if_set = 14;
        word_o.source = fap_pkg::FromAdder;
        word_o.destination = 12;
      end
      24: begin  // koblitz.ucode:24
        word_o.action = fap_pkg::Multiply0;
        word_o.a = 14;
        word_o.b = 12;
        word_o.a_if_set = 14;
        word_o.b_if_set = 12;
      end
      25: begin  // koblitz.ucode:27
        word_o.a = 6;
        word_o.a_if_set = 6;
        word_o.shift = 1;
      end
      26: begin  // koblitz.ucode:27
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 12;
        word_o.idle = 3;
      end
      27: begin  // koblitz.ucode:25
        word_o.action = fap_pkg::Multiply0;
        word_o.a = 2;
        word_o.b = 6;
        word_o.a_if_set = 2;
        word_o.b_if_set = 6;
        word_o.idle = 1;
      end
      28: begin  // koblitz.ucode:24
        word_o.source = fap_pkg::FromProduct0;
        word_o.destination = 15;
      end
      29: begin  // koblitz.ucode:24
        word_o.a = 13;
        word_o.b = 15;
        word_o.a_if_set = 13;
        word_o.b_if_set = 15;
        word_o.source = fap_pkg::FromAdder;
        word_o.idle = 2;
      end
      30: begin  // koblitz.ucode:26
        word_o.action = fap_pkg::Multiply0;
        word_o.a = 10;
        word_o.b = 14;
        word_o.a_if_set = 10;
        word_o.b_if_set = 14;
        word_o.idle = 1;
      end
      31: begin  // koblitz.ucode:25
        word_o.source = fap_pkg::FromProduct0;
        word_o.destination = 10;
      end
      32: begin  // koblitz.ucode:25
        word_o.a = 10;
        word_o.a_if_set = 10;
        word_o.source = fap_pkg::FromAdder;
        word_o.destination = 10;
        word_o.idle = 4;
      end
      33: begin  // koblitz.ucode:26
        word_o.source = fap_pkg::FromProduct0;
        word_o.destination = 13;
      end
      34: begin  // koblitz.ucode:26
        word_o.a = 13;
        word_o.b = 6;
        word_o.a_if_set = 13;
        word_o.b_if_set = 6;
        word_o.source = fap_pkg::FromAdder;
        word_o.destination = 13;
      end
      35: begin  // koblitz.ucode:27
        word_o.action = fap_pkg::Multiply0;
        word_o.a = 10;
        word_o.b = 13;
        word_o.a_if_set = 10;
        word_o.b_if_set = 13;
        word_o.idle = 5;
      end
      36: begin  // koblitz.ucode:27
        word_o.action = fap_pkg::Multiply0;
        word_o.a = 11;
        word_o.b = 12;
        word_o.a_if_set = 11;
        word_o.b_if_set = 12;
        word_o.idle = 1;
      end
      37: begin  // koblitz.ucode:27
        word_o.source = fap_pkg::FromProduct0;
        word_o.destination = 10;
        word_o.idle = 5;
      end
      38: begin  // koblitz.ucode:27
        word_o.source = fap_pkg::FromProduct0;
        word_o.destination = 11;
      end
      39: begin  // koblitz.ucode:27
        word_o.a = 10;
        word_o.b = 11;
        word_o.a_if_set = 10;
        word_o.b_if_set = 11;
        word_o.source = fap_pkg::FromAdder;
        word_o.destination = 1;
        word_o.last = 1;
      end
      40: begin  // koblitz.ucode:33
        word_o.a = 2;
        word_o.a_if_set = 2;
        word_o.shift = 1;
      end
      41: begin  // koblitz.ucode:35 koblitz.ucode:33
        word_o.a = 3;
        word_o.a_if_set = 9;
        word_o.shift = 1;
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 6;
      end
      42: begin  // koblitz.ucode:34 koblitz.ucode:35
        word_o.a = 6;
        word_o.a_if_set = 6;
        word_o.shift = 1;
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 10;
      end
      43: begin  // koblitz.ucode:32 koblitz.ucode:34
        word_o.action = fap_pkg::TestFirst;
        word_o.a = 2;
        word_o.a_if_set = 2;
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 11;
      end
      44: begin  // koblitz.ucode:35
        word_o.a = 6;
        word_o.b = 10;
        word_o.a_if_set = 6;
        word_o.b_if_set = 10;
        word_o.source = fap_pkg::FromAdder;
        word_o.destination = 10;
      end
      45: begin  // koblitz.ucode:34
        word_o.a = 11;
        word_o.b = 5;
        word_o.a_if_set = 11;
        word_o.b_if_set = 5;
        word_o.source = fap_pkg::FromAdder;
      end
      46: begin  // koblitz.ucode:35
        word_o.a = 10;
        word_o.b = 5;
        word_o.a_if_set = 10;
        word_o.b_if_set = 5;
        word_o.source = fap_pkg::FromAdder;
        word_o.destination = 10;
      end
      47: begin  // koblitz.ucode:35
        word_o.action = fap_pkg::Multiply0;
        word_o.b = 10;
        word_o.b_if_set = 10;
        word_o.idle = 7;
      end
      48: begin  // koblitz.ucode:35
        word_o.source = fap_pkg::FromProduct0;
        word_o.destination = 10;
      end
      49: begin  // koblitz.ucode:35
        word_o.a = 6;
        word_o.b = 10;
        word_o.a_if_set = 6;
        word_o.b_if_set = 10;
        word_o.source = fap_pkg::FromAdder;
        word_o.destination = 1;
        word_o.last = 1;
      end
      50: begin  // koblitz.ucode:39
        word_o.shift_by_gap = 1;
        word_o.shift = 1;
      end
      51: begin  // koblitz.ucode:40 koblitz.ucode:39
        word_o.a = 1;
        word_o.a_if_set = 1;
        word_o.shift_by_gap = 1;
        word_o.shift = 1;
        word_o.source = fap_pkg::FromSquarer;
      end
      52: begin  // koblitz.ucode:41 koblitz.ucode:40
        word_o.a = 6;
        word_o.a_if_set = 6;
        word_o.shift_by_gap = 1;
        word_o.shift = 1;
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 1;
      end
      53: begin  // koblitz.ucode:41
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 6;
        word_o.last = 1;
      end
      54: begin  // koblitz.ucode:46
        word_o.a = 7;
        word_o.a_if_set = 7;
        word_o.shift = 1;
      end
      55: begin  // koblitz.ucode:45 koblitz.ucode:46
        word_o.action = fap_pkg::Multiply0;
        word_o.b = 7;
        word_o.b_if_set = 7;
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 10;
        word_o.idle = 5;
      end
      56: begin  // koblitz.ucode:46
        word_o.action = fap_pkg::Multiply0;
        word_o.a = 1;
        word_o.b = 10;
        word_o.a_if_set = 1;
        word_o.b_if_set = 10;
        word_o.idle = 1;
      end
      57: begin  // koblitz.ucode:45
        word_o.source = fap_pkg::FromProduct0;
        word_o.idle = 5;
      end
      58: begin  // koblitz.ucode:46
        word_o.source = fap_pkg::FromProduct0;
        word_o.destination = 1;
        word_o.last = 1;
      end
      59: begin  // affine.ucode:8
        word_o.a = 6;
        word_o.a_if_set = 6;
        word_o.shift = 1;
      end
      60: begin  // affine.ucode:8
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 10;
      end
      61: begin  // affine.ucode:8
        word_o.action = fap_pkg::Multiply0;
        word_o.a = 10;
        word_o.b = 6;
        word_o.a_if_set = 10;
        word_o.b_if_set = 6;
        word_o.idle = 7;
      end
      62: begin  // affine.ucode:8
        word_o.source = fap_pkg::FromProduct0;
        word_o.destination = 10;
      end
      63: begin  // affine.ucode:8
        word_o.a = 10;
        word_o.a_if_set = 10;
        word_o.shift = 2;
      end
      64: begin  // affine.ucode:8
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 11;
      end
      65: begin  // affine.ucode:8
        word_o.action = fap_pkg::Multiply0;
        word_o.a = 11;
        word_o.b = 10;
        word_o.a_if_set = 11;
        word_o.b_if_set = 10;
        word_o.idle = 7;
      end
      66: begin  // affine.ucode:8
        word_o.source = fap_pkg::FromProduct0;
        word_o.destination = 10;
      end
      67: begin  // affine.ucode:8
        word_o.a = 10;
        word_o.a_if_set = 10;
        word_o.shift = 1;
      end
      68: begin  // affine.ucode:8
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 10;
      end
      69: begin  // affine.ucode:8
        word_o.action = fap_pkg::Multiply0;
        word_o.a = 10;
        word_o.b = 6;
        word_o.a_if_set = 10;
        word_o.b_if_set = 6;
        word_o.idle = 7;
      end
      70: begin  // affine.ucode:8
        word_o.source = fap_pkg::FromProduct0;
        word_o.destination = 10;
      end
      71: begin  // affine.ucode:8
        word_o.a = 10;
        word_o.a_if_set = 10;
        word_o.shift = 5;
      end
      72: begin  // affine.ucode:8
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 11;
      end
      73: begin  // affine.ucode:8
        word_o.action = fap_pkg::Multiply0;
        word_o.a = 11;
        word_o.b = 10;
        word_o.a_if_set = 11;
        word_o.b_if_set = 10;
        word_o.idle = 7;
      end
      74: begin  // affine.ucode:8
        word_o.source = fap_pkg::FromProduct0;
        word_o.destination = 10;
      end
      75: begin  // affine.ucode:8
        word_o.a = 10;
        word_o.a_if_set = 10;
        word_o.shift = 1;
      end
      76: begin  // affine.ucode:8
        word_o.source = fap_pkg::FromSquarer;
        word_o.destination = 7;
        word_o.last = 1;
      end
      default: ;
    endcase
  end

endmodule
