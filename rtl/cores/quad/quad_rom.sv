// The control words, compiled from quad.ucode.
// Generated for each design. The copy in rtl/ is only there for linters and editors.
// Synthesis merges it into its parent, which then drops the bits that never change.
(* flatten *)
module quad_rom (
  input  logic [quad_program_pkg::AddressBits-1:0] address_i,
  output quad_pkg::word_t word_o,
  output quad_program_pkg::sums_t terms_o,
  output quad_program_pkg::sums_t times_a_o
);

  always_comb begin
    word_o = '0;
    terms_o = '0;
    times_a_o = '0;
    // Block RAM would take as long to read as five levels of logic.
    (* rom_style = "logic" *)
    case (address_i)
      0: begin
      end
      1: begin  // quad.ucode:14
        word_o.banks.c.write = 1;
        word_o.last = 1;
      end
      2: begin  // quad.ucode:18
        word_o.banks.a.read0 = 1;
        word_o.banks.a.write = 1;
        word_o.banks.b.read0 = 1;
        word_o.banks.b.write = 1;
        word_o.banks.b.takes_result1 = 1;
        terms_o.result0 = quad_program_pkg::A0;
        terms_o.result1 = quad_program_pkg::B0;
      end
      3: begin  // quad.ucode:19
        word_o.banks.c.write = 1;
        terms_o.result0 = quad_program_pkg::One;
        word_o.last = 1;
      end
      4: begin  // quad.ucode:23
        word_o.banks.b.write = 1;
        word_o.banks.b.takes_result1 = 1;
        word_o.banks.b.word = 2;
        word_o.banks.c.write = 1;
        terms_o.a = quad_program_pkg::A0Squared;
        terms_o.b = quad_program_pkg::C0Squared;
        terms_o.result0 = quad_program_pkg::Product;
        terms_o.result1 = quad_program_pkg::C0Quad;
      end
      5: begin  // quad.ucode:24
        word_o.banks.b.read0 = 3;
        word_o.banks.b.read1 = 2;
        word_o.banks.b.write = 1;
        word_o.banks.b.word = 2;
        terms_o.a = quad_program_pkg::B0;
        terms_o.b = quad_program_pkg::B1;
        terms_o.result0 = quad_program_pkg::Product;
      end
      6: begin  // quad.ucode:25
        word_o.banks.a.write = 1;
        word_o.banks.a.takes_result1 = 1;
        word_o.banks.b.read1 = 2;
        word_o.banks.c.write = 1;
        word_o.banks.c.word = 1;
        terms_o.a = quad_program_pkg::A0Quad | quad_program_pkg::B1;
        terms_o.b = quad_program_pkg::B0Squared | quad_program_pkg::B1;
        times_a_o.b = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Product;
        terms_o.result1 = quad_program_pkg::A0Quad | quad_program_pkg::B1;
      end
      7: begin  // quad.ucode:26
        word_o.banks.b.read0 = 2;
        word_o.banks.b.write = 1;
        word_o.banks.c.read1 = 1;
        terms_o.a = quad_program_pkg::B0;
        terms_o.b = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::C1 | quad_program_pkg::Product;
        word_o.last = 1;
      end
      8: begin  // quad.ucode:30
        word_o.banks.b.write = 1;
        word_o.banks.b.takes_result1 = 1;
        word_o.banks.b.word = 2;
        word_o.banks.c.write = 1;
        terms_o.a = quad_program_pkg::A0Squared;
        terms_o.b = quad_program_pkg::C0Squared;
        terms_o.result0 = quad_program_pkg::Product;
        terms_o.result1 = quad_program_pkg::C0Quad;
      end
      9: begin  // quad.ucode:31
        word_o.banks.b.read0 = 3;
        word_o.banks.b.read1 = 2;
        word_o.banks.b.write = 1;
        word_o.banks.b.word = 2;
        terms_o.a = quad_program_pkg::B0;
        terms_o.b = quad_program_pkg::B1;
        terms_o.result0 = quad_program_pkg::Product;
      end
      10: begin  // quad.ucode:32
        word_o.banks.a.read0 = 2;
        word_o.banks.c.write = 1;
        word_o.banks.c.word = 1;
        terms_o.a = quad_program_pkg::A0;
        terms_o.b = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Product;
      end
      11: begin  // quad.ucode:33
        word_o.banks.a.write = 1;
        word_o.banks.a.takes_result1 = 1;
        word_o.banks.b.read1 = 2;
        word_o.banks.c.read0 = 1;
        word_o.banks.c.write = 1;
        word_o.banks.c.word = 1;
        terms_o.a = quad_program_pkg::A0Quad | quad_program_pkg::B1;
        terms_o.b = quad_program_pkg::B0Squared | quad_program_pkg::B1 | quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Product;
        terms_o.result1 = quad_program_pkg::A0Quad | quad_program_pkg::B1;
      end
      12: begin  // quad.ucode:34
        word_o.banks.b.read0 = 2;
        word_o.banks.b.write = 1;
        word_o.banks.c.read1 = 1;
        terms_o.a = quad_program_pkg::B0;
        terms_o.b = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::C1 | quad_program_pkg::Product;
        word_o.last = 1;
      end
      13: begin  // quad.ucode:39
        word_o.banks.b.read0 = 1;
        word_o.banks.b.write = 1;
        terms_o.a = quad_program_pkg::B0;
        terms_o.b = quad_program_pkg::C0Squared;
        terms_o.result0 = quad_program_pkg::B1 | quad_program_pkg::Product;
      end
      14: begin  // quad.ucode:40
        word_o.banks.a.read0 = 1;
        word_o.banks.a.write = 1;
        terms_o.a = quad_program_pkg::A0;
        terms_o.b = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::A1 | quad_program_pkg::Product;
      end
      15: begin  // quad.ucode:41
        word_o.banks.b.write = 1;
        word_o.banks.b.word = 2;
        terms_o.a = quad_program_pkg::A0;
        terms_o.b = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Product;
        word_o.last = 1;
      end
      16: begin  // quad.ucode:44
        word_o.banks.a.write = 1;
        word_o.banks.b.read0 = 2;
        terms_o.a = quad_program_pkg::A0Squared;
        terms_o.b = quad_program_pkg::B0;
        times_a_o.b = quad_program_pkg::C0Squared;
        terms_o.result0 = quad_program_pkg::Product;
      end
      17: begin  // quad.ucode:45
        word_o.banks.a.write = 1;
        word_o.banks.a.takes_result1 = 1;
        word_o.banks.b.read1 = 2;
        word_o.banks.c.write = 1;
        word_o.banks.c.word = 1;
        terms_o.a = quad_program_pkg::B0;
        terms_o.b = quad_program_pkg::B1;
        terms_o.result0 = quad_program_pkg::Product;
        terms_o.result1 = quad_program_pkg::A0 | quad_program_pkg::B0Squared | quad_program_pkg::Product;
      end
      18: begin  // quad.ucode:46
        word_o.banks.a.read0 = 1;
        word_o.banks.b.read0 = 2;
        word_o.banks.b.write = 1;
        word_o.banks.b.word = 2;
        word_o.banks.c.write = 1;
        word_o.banks.c.takes_result1 = 1;
        terms_o.a = quad_program_pkg::A0;
        terms_o.b = quad_program_pkg::B0Squared;
        terms_o.result0 = quad_program_pkg::A1 | quad_program_pkg::Product;
        terms_o.result1 = quad_program_pkg::B0Squared;
      end
      19: begin  // quad.ucode:47
        word_o.banks.a.read0 = 1;
        word_o.banks.b.read0 = 1;
        word_o.banks.b.write = 1;
        terms_o.a = quad_program_pkg::A0 | quad_program_pkg::B0;
        terms_o.b = quad_program_pkg::C0Squared;
        terms_o.result0 = quad_program_pkg::Product;
      end
      20: begin  // quad.ucode:48
        word_o.banks.b.read0 = 2;
        word_o.banks.b.write = 1;
        word_o.banks.c.read0 = 1;
        terms_o.a = quad_program_pkg::C0 | quad_program_pkg::C1;
        terms_o.b = quad_program_pkg::B0;
        terms_o.result0 = quad_program_pkg::B1 | quad_program_pkg::Product;
        word_o.last = 1;
      end
      21: begin  // quad.ucode:51
        word_o.banks.a.read0 = 2;
        word_o.banks.c.write = 1;
        word_o.banks.c.word = 1;
        terms_o.a = quad_program_pkg::A0;
        terms_o.b = quad_program_pkg::C0Squared;
        terms_o.result0 = quad_program_pkg::Product;
      end
      22: begin  // quad.ucode:52
        word_o.banks.a.write = 1;
        word_o.banks.b.read0 = 2;
        word_o.banks.c.read0 = 1;
        terms_o.a = quad_program_pkg::A0Squared;
        terms_o.b = quad_program_pkg::B0 | quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Product;
      end
      23: begin  // quad.ucode:53
        word_o.banks.a.write = 1;
        word_o.banks.a.takes_result1 = 1;
        word_o.banks.b.read1 = 2;
        word_o.banks.c.write = 1;
        word_o.banks.c.word = 1;
        terms_o.a = quad_program_pkg::B0;
        terms_o.b = quad_program_pkg::B1;
        terms_o.result0 = quad_program_pkg::Product;
        terms_o.result1 = quad_program_pkg::A0 | quad_program_pkg::B0Squared | quad_program_pkg::Product;
      end
      24: begin  // quad.ucode:54
        word_o.banks.a.read0 = 1;
        word_o.banks.b.read0 = 2;
        word_o.banks.b.write = 1;
        word_o.banks.b.word = 2;
        word_o.banks.c.write = 1;
        word_o.banks.c.takes_result1 = 1;
        terms_o.a = quad_program_pkg::A0;
        terms_o.b = quad_program_pkg::B0Squared;
        terms_o.result0 = quad_program_pkg::A1 | quad_program_pkg::Product;
        terms_o.result1 = quad_program_pkg::B0Squared;
      end
      25: begin  // quad.ucode:55
        word_o.banks.a.read0 = 1;
        word_o.banks.b.read0 = 1;
        word_o.banks.b.write = 1;
        terms_o.a = quad_program_pkg::A0 | quad_program_pkg::B0;
        terms_o.b = quad_program_pkg::C0Squared;
        terms_o.result0 = quad_program_pkg::Product;
      end
      26: begin  // quad.ucode:56
        word_o.banks.b.read0 = 2;
        word_o.banks.b.write = 1;
        word_o.banks.c.read0 = 1;
        terms_o.a = quad_program_pkg::C0 | quad_program_pkg::C1;
        terms_o.b = quad_program_pkg::B0;
        terms_o.result0 = quad_program_pkg::B1 | quad_program_pkg::Product;
        word_o.last = 1;
      end
      27: begin  // quad.ucode:61
        word_o.banks.b.write = 1;
        word_o.banks.b.word = 2;
        terms_o.a = quad_program_pkg::C0Squared;
        terms_o.b = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Product;
      end
      28: begin  // quad.ucode:61
        word_o.banks.b.read0 = 2;
        word_o.banks.c.write = 1;
        terms_o.a = quad_program_pkg::B0Quad;
        terms_o.b = quad_program_pkg::B0;
        terms_o.result0 = quad_program_pkg::Product;
      end
      29: begin  // quad.ucode:61
        word_o.banks.b.read0 = 2;
        word_o.banks.c.write = 1;
        terms_o.a = quad_program_pkg::C0Quad;
        terms_o.b = quad_program_pkg::B0;
        terms_o.result0 = quad_program_pkg::Product;
      end
      30: begin  // quad.ucode:61
        word_o.count = 2;
        word_o.banks.c.write = 1;
        word_o.banks.c.word = 1;
        terms_o.base = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Power;
      end
      31: begin  // quad.ucode:61
        word_o.banks.c.read0 = 1;
        word_o.banks.c.write = 1;
        terms_o.a = quad_program_pkg::C0Quad;
        terms_o.b = quad_program_pkg::C1;
        terms_o.result0 = quad_program_pkg::Product;
      end
      32: begin  // quad.ucode:61
        word_o.banks.b.read0 = 2;
        word_o.banks.c.write = 1;
        terms_o.a = quad_program_pkg::C0Quad;
        terms_o.b = quad_program_pkg::B0;
        terms_o.result0 = quad_program_pkg::Product;
      end
      33: begin  // quad.ucode:61
        word_o.count = 6;
        word_o.banks.c.write = 1;
        word_o.banks.c.word = 1;
        terms_o.base = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Power;
      end
      34: begin  // quad.ucode:61
        word_o.banks.c.read0 = 1;
        word_o.banks.c.write = 1;
        terms_o.a = quad_program_pkg::C0Quad;
        terms_o.b = quad_program_pkg::C1;
        terms_o.result0 = quad_program_pkg::Product;
      end
      35: begin  // quad.ucode:61
        word_o.count = 13;
        word_o.banks.c.write = 1;
        word_o.banks.c.word = 1;
        terms_o.base = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Power;
      end
      36: begin  // quad.ucode:61
        word_o.banks.c.read0 = 1;
        word_o.banks.c.write = 1;
        terms_o.a = quad_program_pkg::C0Quad;
        terms_o.b = quad_program_pkg::C1;
        terms_o.result0 = quad_program_pkg::Product;
      end
      37: begin  // quad.ucode:61
        word_o.count = 14;
        word_o.banks.c.write = 1;
        word_o.banks.c.word = 1;
        terms_o.base = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Power;
      end
      38: begin  // quad.ucode:61
        word_o.count = 14;
        word_o.banks.c.read0 = 1;
        word_o.banks.c.write = 1;
        word_o.banks.c.word = 1;
        terms_o.base = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Power;
      end
      39: begin  // quad.ucode:61
        word_o.banks.c.read0 = 1;
        word_o.banks.c.write = 1;
        terms_o.a = quad_program_pkg::C0Squared;
        terms_o.b = quad_program_pkg::C1Squared;
        terms_o.result0 = quad_program_pkg::Product;
        word_o.last = 1;
      end
      40: begin  // quad.ucode:64
        word_o.banks.a.write = 1;
        terms_o.a = quad_program_pkg::A0;
        terms_o.b = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Product;
      end
      41: begin  // quad.ucode:65
        word_o.banks.b.write = 1;
        terms_o.a = quad_program_pkg::B0;
        terms_o.b = quad_program_pkg::C0Squared;
        terms_o.result0 = quad_program_pkg::Product;
        word_o.last = 1;
      end
      42: begin  // quad.ucode:69
        word_o.banks.a.read0 = 1;
        word_o.banks.b.write = 1;
        word_o.banks.b.word = 2;
        terms_o.a = quad_program_pkg::A0Squared;
        terms_o.b = quad_program_pkg::A0;
        terms_o.result0 = quad_program_pkg::Product;
      end
      43: begin  // quad.ucode:69
        word_o.banks.b.read0 = 2;
        word_o.banks.c.write = 1;
        terms_o.a = quad_program_pkg::B0Quad;
        terms_o.b = quad_program_pkg::B0;
        terms_o.result0 = quad_program_pkg::Product;
      end
      44: begin  // quad.ucode:69
        word_o.banks.b.read0 = 2;
        word_o.banks.c.write = 1;
        terms_o.a = quad_program_pkg::C0Quad;
        terms_o.b = quad_program_pkg::B0;
        terms_o.result0 = quad_program_pkg::Product;
      end
      45: begin  // quad.ucode:69
        word_o.count = 2;
        word_o.banks.c.write = 1;
        word_o.banks.c.word = 1;
        terms_o.base = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Power;
      end
      46: begin  // quad.ucode:69
        word_o.banks.c.read0 = 1;
        word_o.banks.c.write = 1;
        terms_o.a = quad_program_pkg::C0Quad;
        terms_o.b = quad_program_pkg::C1;
        terms_o.result0 = quad_program_pkg::Product;
      end
      47: begin  // quad.ucode:69
        word_o.banks.b.read0 = 2;
        word_o.banks.c.write = 1;
        terms_o.a = quad_program_pkg::C0Quad;
        terms_o.b = quad_program_pkg::B0;
        terms_o.result0 = quad_program_pkg::Product;
      end
      48: begin  // quad.ucode:69
        word_o.count = 6;
        word_o.banks.c.write = 1;
        word_o.banks.c.word = 1;
        terms_o.base = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Power;
      end
      49: begin  // quad.ucode:69
        word_o.banks.c.read0 = 1;
        word_o.banks.c.write = 1;
        terms_o.a = quad_program_pkg::C0Quad;
        terms_o.b = quad_program_pkg::C1;
        terms_o.result0 = quad_program_pkg::Product;
      end
      50: begin  // quad.ucode:69
        word_o.count = 13;
        word_o.banks.c.write = 1;
        word_o.banks.c.word = 1;
        terms_o.base = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Power;
      end
      51: begin  // quad.ucode:69
        word_o.banks.c.read0 = 1;
        word_o.banks.c.write = 1;
        terms_o.a = quad_program_pkg::C0Quad;
        terms_o.b = quad_program_pkg::C1;
        terms_o.result0 = quad_program_pkg::Product;
      end
      52: begin  // quad.ucode:69
        word_o.count = 14;
        word_o.banks.c.write = 1;
        word_o.banks.c.word = 1;
        terms_o.base = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Power;
      end
      53: begin  // quad.ucode:69
        word_o.count = 14;
        word_o.banks.c.read0 = 1;
        word_o.banks.c.write = 1;
        word_o.banks.c.word = 1;
        terms_o.base = quad_program_pkg::C0;
        terms_o.result0 = quad_program_pkg::Power;
      end
      54: begin  // quad.ucode:69
        word_o.banks.a.write = 1;
        word_o.banks.c.read0 = 1;
        terms_o.a = quad_program_pkg::C0Squared;
        terms_o.b = quad_program_pkg::C1Squared;
        terms_o.result0 = quad_program_pkg::Product;
        word_o.last = 1;
      end
      default: ;
    endcase
  end

endmodule
