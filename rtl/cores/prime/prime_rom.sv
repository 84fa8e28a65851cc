// The instructions, compiled from the listings.
// Generated for each design. The copy in rtl/ is only there for linters and editors.
// Synthesis merges it into its parent, which then drops the bits that never change.
(* flatten *)
module prime_rom (
  input  logic [prime_program_pkg::AddressBits-1:0] address_i,
  output prime_pkg::instruction_t instruction_o
);

  always_comb begin
    instruction_o = '0;
    // Block RAM would take as long to read as five levels of logic.
    (* rom_style = "logic" *)
    case (address_i)
      0: begin
        instruction_o.opcode = prime_pkg::Require;
        instruction_o.flag = prime_pkg::FlagValid;
        instruction_o.cycles = 2;
      end
      1: begin  // field.ucode:23
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 1;
        instruction_o.b.is_constant = 1;
        instruction_o.target = 9;
      end
      2: begin  // field.ucode:27
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::TestBelow;
        instruction_o.a.index = 2;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 1;
        instruction_o.flag = 7;
      end
      3: begin  // field.ucode:26
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 48;
        instruction_o.opcode = prime_pkg::TestBelow;
        instruction_o.a.index = 1;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 1;
        instruction_o.flag = 6;
      end
      4: begin  // field.ucode:25
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 9;
        instruction_o.b.index = 9;
        instruction_o.target = 11;
      end
      5: begin  // field.ucode:25
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 9;
        instruction_o.b.index = 9;
        instruction_o.target = 10;
      end
      6: begin  // field.ucode:25
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 31;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 10;
        instruction_o.b.index = 9;
        instruction_o.target = 10;
      end
      7: begin  // field.ucode:24
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 2;
        instruction_o.b.is_constant = 1;
        instruction_o.target = 8;
      end
      8: begin  // field.ucode:25
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 11;
        instruction_o.b.index = 9;
        instruction_o.target = 11;
      end
      9: begin  // field.ucode:25
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 8;
        instruction_o.b.index = 8;
        instruction_o.target = 11;
      end
      10: begin  // field.ucode:25
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 11;
        instruction_o.b.index = 10;
        instruction_o.target = 10;
      end
      11: begin  // field.ucode:25
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 35;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 10;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 2;
        instruction_o.target = 10;
      end
      12: begin  // field.ucode:25
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 11;
        instruction_o.b.index = 10;
        instruction_o.target = 10;
      end
      13: begin  // field.ucode:28
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 10;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 3;
        instruction_o.target = 10;
        instruction_o.flag = 7;
      end
      14: begin  // field.ucode:28
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 10;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 3;
        instruction_o.target = 10;
        instruction_o.flag = 6;
      end
      15: begin  // field.ucode:29
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 6;
        instruction_o.opcode = prime_pkg::TestZero;
        instruction_o.a.index = 10;
        instruction_o.b.index = 10;
        instruction_o.flag = 3;
      end
      16: begin
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 2;
        instruction_o.opcode = prime_pkg::Require;
        instruction_o.flag = 3;
      end
      17: begin  // kp.ucode:12
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 3;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 3;
        instruction_o.target = 13;
      end
      18: begin  // kp.ucode:12
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 4;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 4;
        instruction_o.target = 11;
      end
      19: begin  // kp.ucode:13
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 9;
        instruction_o.b.index = 9;
        instruction_o.target = 12;
      end
      20: begin  // kp.ucode:13
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 3;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 3;
        instruction_o.target = 10;
      end
      21: begin
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 2;
        instruction_o.opcode = prime_pkg::NextBit;
      end
      22: begin  // kp.ucode:19
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 11;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
        instruction_o.flag = 1;
      end
      23: begin  // kp.ucode:22
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 13;
        instruction_o.b.index = 10;
        instruction_o.target = 16;
      end
      24: begin  // kp.ucode:18
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 40;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 13;
        instruction_o.b.index = 12;
        instruction_o.target = 15;
        instruction_o.flag = 1;
      end
      25: begin  // kp.ucode:23
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 11;
        instruction_o.target = 17;
      end
      26: begin  // kp.ucode:24
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 11;
        instruction_o.b.index = 10;
        instruction_o.target = 18;
      end
      27: begin  // kp.ucode:26
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 16;
        instruction_o.b.index = 17;
        instruction_o.target = 16;
      end
      28: begin  // kp.ucode:27
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 16;
        instruction_o.b.index = 17;
        instruction_o.target = 17;
      end
      29: begin  // kp.ucode:27
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 19;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 17;
        instruction_o.b.index = 17;
        instruction_o.target = 17;
      end
      30: begin  // kp.ucode:31
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 20;
      end
      31: begin  // kp.ucode:25
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 18;
        instruction_o.b.index = 18;
        instruction_o.target = 19;
      end
      32: begin  // kp.ucode:25
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 23;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 19;
        instruction_o.b.index = 18;
        instruction_o.target = 19;
      end
      33: begin  // kp.ucode:25
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 13;
        instruction_o.b.index = 12;
        instruction_o.target = 14;
      end
      34: begin  // kp.ucode:34
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 20;
        instruction_o.b.index = 20;
        instruction_o.target = 21;
      end
      35: begin  // kp.ucode:35
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 20;
        instruction_o.b.index = 20;
        instruction_o.target = 21;
      end
      36: begin  // kp.ucode:34
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 21;
        instruction_o.b.index = 20;
        instruction_o.target = 21;
      end
      37: begin  // kp.ucode:35
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 19;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 21;
        instruction_o.b.index = 20;
        instruction_o.target = 22;
      end
      38: begin  // kp.ucode:32
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 15;
        instruction_o.b.index = 14;
        instruction_o.target = 18;
      end
      39: begin  // kp.ucode:25
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 14;
        instruction_o.b.index = 19;
        instruction_o.target = 14;
      end
      40: begin  // kp.ucode:27
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.index = 18;
        instruction_o.target = 15;
      end
      41: begin  // kp.ucode:32
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 18;
        instruction_o.b.index = 18;
        instruction_o.target = 18;
      end
      42: begin  // kp.ucode:35
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 23;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 18;
        instruction_o.b.index = 18;
        instruction_o.target = 19;
      end
      43: begin  // kp.ucode:30
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 15;
        instruction_o.b.index = 15;
        instruction_o.target = 16;
      end
      44: begin  // kp.ucode:26
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 16;
        instruction_o.b.index = 16;
        instruction_o.target = 11;
      end
      45: begin  // kp.ucode:34
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 16;
        instruction_o.b.index = 21;
        instruction_o.target = 16;
      end
      46: begin  // kp.ucode:35
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 28;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 16;
        instruction_o.b.index = 22;
        instruction_o.target = 21;
      end
      47: begin  // kp.ucode:33
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 5;
        instruction_o.b.index = 20;
        instruction_o.target = 14;
      end
      48: begin  // kp.ucode:27
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 17;
        instruction_o.b.index = 14;
        instruction_o.target = 15;
      end
      49: begin  // kp.ucode:27
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 5;
        instruction_o.b.index = 15;
        instruction_o.target = 17;
      end
      50: begin  // kp.ucode:27
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 9;
        instruction_o.b.index = 11;
        instruction_o.target = 16;
      end
      51: begin  // kp.ucode:27
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 15;
        instruction_o.b.index = 17;
        instruction_o.target = 15;
      end
      52: begin  // kp.ucode:34
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 16;
        instruction_o.b.index = 16;
        instruction_o.target = 15;
      end
      53: begin  // kp.ucode:27
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 15;
        instruction_o.b.index = 16;
        instruction_o.target = 13;
      end
      54: begin  // kp.ucode:34
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.index = 14;
        instruction_o.target = 16;
      end
      55: begin  // kp.ucode:35
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 19;
        instruction_o.b.index = 21;
        instruction_o.target = 14;
      end
      56: begin  // kp.ucode:34
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 15;
        instruction_o.b.index = 16;
        instruction_o.target = 12;
      end
      57: begin  // kp.ucode:35
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 20;
        instruction_o.target = 15;
      end
      58: begin  // kp.ucode:35
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 14;
        instruction_o.b.index = 15;
        instruction_o.target = 10;
        instruction_o.loops = 1;
      end
      59: begin  // kp.ucode:39
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 13;
        instruction_o.b.index = 12;
        instruction_o.target = 17;
      end
      60: begin  // kp.ucode:40
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 11;
        instruction_o.b.index = 10;
        instruction_o.target = 18;
      end
      61: begin  // kp.ucode:47
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 8;
        instruction_o.b.index = 8;
        instruction_o.target = 19;
      end
      62: begin  // kp.ucode:46
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 9;
        instruction_o.b.index = 18;
        instruction_o.target = 25;
      end
      63: begin  // kp.ucode:49
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 18;
        instruction_o.b.index = 18;
        instruction_o.target = 20;
      end
      64: begin  // kp.ucode:49
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 2;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 2;
        instruction_o.target = 20;
      end
      65: begin  // kp.ucode:49
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 20;
        instruction_o.b.index = 18;
        instruction_o.target = 21;
      end
      66: begin  // kp.ucode:42
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 10;
        instruction_o.b.index = 11;
        instruction_o.target = 22;
      end
      67: begin  // kp.ucode:41
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 12;
        instruction_o.b.index = 13;
        instruction_o.target = 23;
      end
      68: begin  // kp.ucode:54
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 4;
        instruction_o.b.index = 8;
        instruction_o.target = 24;
      end
      69: begin  // kp.ucode:44
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::TestZero;
        instruction_o.a.index = 22;
        instruction_o.b.index = 22;
        instruction_o.flag = 8;
      end
      70: begin  // kp.ucode:43
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 11;
        instruction_o.opcode = prime_pkg::TestZero;
        instruction_o.a.index = 18;
        instruction_o.b.index = 18;
        instruction_o.flag = 4;
      end
      71: begin  // kp.ucode:49
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 9;
        instruction_o.b.index = 17;
        instruction_o.target = 27;
      end
      72: begin  // kp.ucode:49
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 25;
        instruction_o.b.index = 17;
        instruction_o.target = 25;
      end
      73: begin  // kp.ucode:49
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 28;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 25;
        instruction_o.b.index = 17;
        instruction_o.target = 26;
      end
      74: begin  // kp.ucode:49
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.index = 18;
        instruction_o.target = 19;
      end
      75: begin  // kp.ucode:49
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 27;
        instruction_o.b.index = 21;
        instruction_o.target = 21;
      end
      76: begin  // kp.ucode:47
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 19;
        instruction_o.b.index = 18;
        instruction_o.target = 19;
      end
      77: begin  // kp.ucode:49
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 20;
        instruction_o.b.index = 19;
        instruction_o.target = 20;
      end
      78: begin  // kp.ucode:49
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 21;
        instruction_o.b.index = 25;
        instruction_o.target = 21;
      end
      79: begin  // kp.ucode:49
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 26;
        instruction_o.b.index = 26;
        instruction_o.target = 19;
      end
      80: begin  // kp.ucode:49
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 20;
        instruction_o.b.index = 21;
        instruction_o.target = 20;
      end
      81: begin  // kp.ucode:47
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 19;
        instruction_o.b.index = 22;
        instruction_o.target = 20;
      end
      82: begin  // kp.ucode:49
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 22;
        instruction_o.b.index = 20;
        instruction_o.target = 19;
      end
      83: begin  // kp.ucode:49
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 23;
        instruction_o.b.index = 19;
        instruction_o.target = 17;
      end
      84: begin  // kp.ucode:48
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 17;
        instruction_o.b.index = 20;
        instruction_o.target = 17;
      end
      85: begin  // kp.ucode:49
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 19;
        instruction_o.b.index = 17;
        instruction_o.target = 17;
      end
      86: begin  // kp.ucode:54
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 23;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 24;
        instruction_o.b.index = 17;
        instruction_o.target = 14;
        instruction_o.flag = 8;
      end
      87: begin  // kp.ucode:50
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.index = 20;
        instruction_o.target = 17;
      end
      88: begin  // kp.ucode:53
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 9;
        instruction_o.b.index = 17;
        instruction_o.target = 15;
        instruction_o.flag = 8;
      end
      89: begin  // kp.ucode:55
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 3;
        instruction_o.b.index = 17;
        instruction_o.target = 16;
        instruction_o.flag = 8;
      end
      90: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 16;
        instruction_o.b.index = 16;
        instruction_o.target = 17;
      end
      91: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 17;
        instruction_o.b.index = 16;
        instruction_o.target = 17;
      end
      92: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 17;
        instruction_o.b.index = 17;
        instruction_o.target = 18;
        instruction_o.repeats = 1;
      end
      93: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.index = 17;
        instruction_o.target = 18;
      end
      94: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.index = 18;
        instruction_o.target = 19;
        instruction_o.repeats = 3;
      end
      95: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 19;
        instruction_o.b.index = 18;
        instruction_o.target = 19;
      end
      96: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 19;
        instruction_o.b.index = 19;
        instruction_o.target = 20;
        instruction_o.repeats = 7;
      end
      97: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 20;
        instruction_o.b.index = 19;
        instruction_o.target = 20;
      end
      98: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 20;
        instruction_o.b.index = 20;
        instruction_o.target = 21;
        instruction_o.repeats = 15;
      end
      99: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 21;
        instruction_o.b.index = 20;
        instruction_o.target = 21;
      end
      100: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 21;
        instruction_o.b.index = 21;
        instruction_o.target = 22;
        instruction_o.repeats = 31;
      end
      101: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 22;
        instruction_o.b.index = 16;
        instruction_o.target = 22;
      end
      102: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 22;
        instruction_o.b.index = 22;
        instruction_o.target = 22;
        instruction_o.repeats = 127;
      end
      103: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 22;
        instruction_o.b.index = 21;
        instruction_o.target = 22;
      end
      104: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 22;
        instruction_o.b.index = 22;
        instruction_o.target = 22;
        instruction_o.repeats = 31;
      end
      105: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 22;
        instruction_o.b.index = 21;
        instruction_o.target = 21;
      end
      106: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 21;
        instruction_o.b.index = 21;
        instruction_o.target = 21;
        instruction_o.repeats = 15;
      end
      107: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 21;
        instruction_o.b.index = 20;
        instruction_o.target = 20;
      end
      108: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 20;
        instruction_o.b.index = 20;
        instruction_o.target = 20;
        instruction_o.repeats = 7;
      end
      109: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 20;
        instruction_o.b.index = 19;
        instruction_o.target = 19;
      end
      110: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 19;
        instruction_o.b.index = 19;
        instruction_o.target = 19;
        instruction_o.repeats = 3;
      end
      111: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 19;
        instruction_o.b.index = 18;
        instruction_o.target = 18;
      end
      112: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.index = 18;
        instruction_o.target = 18;
        instruction_o.repeats = 1;
      end
      113: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.index = 17;
        instruction_o.target = 17;
      end
      114: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 17;
        instruction_o.b.index = 17;
        instruction_o.target = 17;
        instruction_o.repeats = 1;
      end
      115: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 17;
        instruction_o.b.index = 16;
        instruction_o.target = 8;
      end
      116: begin  // kp.ucode:59
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 8;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 6;
        instruction_o.target = 16;
      end
      117: begin  // kp.ucode:60
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 15;
        instruction_o.b.index = 16;
        instruction_o.target = 6;
      end
      118: begin  // kp.ucode:61
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 16;
        instruction_o.target = 7;
      end
      119: begin
        instruction_o.opcode = prime_pkg::Stop;
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 4;
      end
      120: begin  // field.ucode:9
        instruction_o.phase = prime_pkg::Product;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 1;
        instruction_o.b.is_constant = 1;
        instruction_o.target = 8;
      end
      121: begin  // field.ucode:9
        instruction_o.phase = prime_pkg::Product;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 8;
        instruction_o.b.index = 2;
        instruction_o.target = 6;
      end
      122: begin
        instruction_o.opcode = prime_pkg::Stop;
        instruction_o.phase = prime_pkg::Product;
        instruction_o.cycles = 4;
      end
      123: begin  // field.ucode:12
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 1;
        instruction_o.b.is_constant = 1;
        instruction_o.target = 8;
      end
      124: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 8;
        instruction_o.b.index = 8;
        instruction_o.target = 10;
      end
      125: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 10;
        instruction_o.b.index = 8;
        instruction_o.target = 10;
      end
      126: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 10;
        instruction_o.b.index = 10;
        instruction_o.target = 11;
        instruction_o.repeats = 1;
      end
      127: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 11;
        instruction_o.b.index = 10;
        instruction_o.target = 11;
      end
      128: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 11;
        instruction_o.b.index = 11;
        instruction_o.target = 12;
        instruction_o.repeats = 3;
      end
      129: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 11;
        instruction_o.target = 12;
      end
      130: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 12;
        instruction_o.target = 13;
        instruction_o.repeats = 7;
      end
      131: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 13;
        instruction_o.b.index = 12;
        instruction_o.target = 13;
      end
      132: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 13;
        instruction_o.b.index = 13;
        instruction_o.target = 14;
        instruction_o.repeats = 15;
      end
      133: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 13;
        instruction_o.target = 14;
      end
      134: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 15;
        instruction_o.repeats = 31;
      end
      135: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 15;
        instruction_o.b.index = 8;
        instruction_o.target = 15;
      end
      136: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 15;
        instruction_o.b.index = 15;
        instruction_o.target = 15;
        instruction_o.repeats = 127;
      end
      137: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 15;
        instruction_o.b.index = 14;
        instruction_o.target = 15;
      end
      138: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 15;
        instruction_o.b.index = 15;
        instruction_o.target = 15;
        instruction_o.repeats = 31;
      end
      139: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 15;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
      end
      140: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 15;
      end
      141: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 13;
        instruction_o.target = 13;
      end
      142: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 13;
        instruction_o.b.index = 13;
        instruction_o.target = 13;
        instruction_o.repeats = 7;
      end
      143: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 13;
        instruction_o.b.index = 12;
        instruction_o.target = 12;
      end
      144: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 12;
        instruction_o.target = 12;
        instruction_o.repeats = 3;
      end
      145: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 11;
        instruction_o.target = 11;
      end
      146: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 11;
        instruction_o.b.index = 11;
        instruction_o.target = 11;
        instruction_o.repeats = 1;
      end
      147: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 11;
        instruction_o.b.index = 10;
        instruction_o.target = 10;
      end
      148: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 10;
        instruction_o.b.index = 10;
        instruction_o.target = 10;
        instruction_o.repeats = 1;
      end
      149: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 10;
        instruction_o.b.index = 8;
        instruction_o.target = 9;
      end
      150: begin  // field.ucode:19
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 9;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 6;
        instruction_o.target = 6;
      end
      151: begin
        instruction_o.opcode = prime_pkg::Stop;
        instruction_o.phase = prime_pkg::Conversion;
        instruction_o.cycles = 4;
      end
      152: begin  // field.ucode:23
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 1;
        instruction_o.b.is_constant = 1;
        instruction_o.target = 9;
      end
      153: begin  // field.ucode:27
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::TestBelow;
        instruction_o.a.index = 2;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 1;
        instruction_o.flag = 7;
      end
      154: begin  // field.ucode:26
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 48;
        instruction_o.opcode = prime_pkg::TestBelow;
        instruction_o.a.index = 1;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 1;
        instruction_o.flag = 6;
      end
      155: begin  // field.ucode:25
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 9;
        instruction_o.b.index = 9;
        instruction_o.target = 11;
      end
      156: begin  // field.ucode:25
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 9;
        instruction_o.b.index = 9;
        instruction_o.target = 10;
      end
      157: begin  // field.ucode:25
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 31;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 10;
        instruction_o.b.index = 9;
        instruction_o.target = 10;
      end
      158: begin  // field.ucode:24
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 2;
        instruction_o.b.is_constant = 1;
        instruction_o.target = 8;
      end
      159: begin  // field.ucode:25
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 11;
        instruction_o.b.index = 9;
        instruction_o.target = 11;
      end
      160: begin  // field.ucode:25
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 8;
        instruction_o.b.index = 8;
        instruction_o.target = 11;
      end
      161: begin  // field.ucode:25
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 11;
        instruction_o.b.index = 10;
        instruction_o.target = 10;
      end
      162: begin  // field.ucode:25
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 35;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 10;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 2;
        instruction_o.target = 10;
      end
      163: begin  // field.ucode:25
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 11;
        instruction_o.b.index = 10;
        instruction_o.target = 10;
      end
      164: begin  // field.ucode:28
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 10;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 3;
        instruction_o.target = 10;
        instruction_o.flag = 7;
      end
      165: begin  // field.ucode:28
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 10;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 3;
        instruction_o.target = 10;
        instruction_o.flag = 6;
      end
      166: begin  // field.ucode:29
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 6;
        instruction_o.opcode = prime_pkg::TestZero;
        instruction_o.a.index = 10;
        instruction_o.b.index = 10;
        instruction_o.flag = 3;
      end
      167: begin
        instruction_o.phase = prime_pkg::Check;
        instruction_o.cycles = 2;
        instruction_o.opcode = prime_pkg::Require;
        instruction_o.flag = 3;
      end
      168: begin  // verify.ucode:13
        instruction_o.phase = prime_pkg::Scalars;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 5;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 7;
        instruction_o.target = 10;
      end
      169: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 10;
        instruction_o.b.index = 10;
        instruction_o.target = 12;
      end
      170: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 10;
        instruction_o.target = 12;
      end
      171: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 12;
        instruction_o.target = 13;
        instruction_o.repeats = 1;
      end
      172: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 13;
        instruction_o.b.index = 12;
        instruction_o.target = 13;
      end
      173: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 13;
        instruction_o.b.index = 13;
        instruction_o.target = 14;
        instruction_o.repeats = 3;
      end
      174: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 13;
        instruction_o.target = 14;
      end
      175: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 15;
        instruction_o.repeats = 7;
      end
      176: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 15;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
      end
      177: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 15;
        instruction_o.repeats = 15;
      end
      178: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 15;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
      end
      179: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 15;
        instruction_o.repeats = 63;
      end
      180: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 15;
        instruction_o.b.index = 14;
        instruction_o.target = 15;
      end
      181: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 15;
        instruction_o.b.index = 15;
        instruction_o.target = 15;
        instruction_o.repeats = 31;
      end
      182: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 15;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
      end
      183: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
      end
      184: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      185: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 4;
      end
      186: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 13;
        instruction_o.target = 14;
      end
      187: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 3;
      end
      188: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 12;
        instruction_o.target = 14;
      end
      189: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
      end
      190: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      191: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 3;
      end
      192: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 12;
        instruction_o.target = 14;
      end
      193: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 4;
      end
      194: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 13;
        instruction_o.target = 14;
      end
      195: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
      end
      196: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      197: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 1;
      end
      198: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      199: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 1;
      end
      200: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      201: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 1;
      end
      202: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      203: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 2;
      end
      204: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 12;
        instruction_o.target = 14;
      end
      205: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 2;
      end
      206: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 12;
        instruction_o.target = 14;
      end
      207: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 1;
      end
      208: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      209: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 3;
      end
      210: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 12;
        instruction_o.target = 14;
      end
      211: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
      end
      212: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      213: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 3;
      end
      214: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      215: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 4;
      end
      216: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 13;
        instruction_o.target = 14;
      end
      217: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 5;
      end
      218: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 13;
        instruction_o.target = 14;
      end
      219: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 1;
      end
      220: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      221: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 4;
      end
      222: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      223: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 5;
      end
      224: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 13;
        instruction_o.target = 14;
      end
      225: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 3;
      end
      226: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 12;
        instruction_o.target = 14;
      end
      227: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
      end
      228: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      229: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 2;
      end
      230: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 12;
        instruction_o.target = 14;
      end
      231: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
      end
      232: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      233: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 3;
      end
      234: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 12;
        instruction_o.target = 14;
      end
      235: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
      end
      236: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      237: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 2;
      end
      238: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      239: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 1;
      end
      240: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      241: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 2;
      end
      242: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 12;
        instruction_o.target = 14;
      end
      243: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 4;
      end
      244: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 10;
        instruction_o.target = 14;
      end
      245: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 4;
      end
      246: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 13;
        instruction_o.target = 14;
      end
      247: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 1;
      end
      248: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 12;
        instruction_o.target = 14;
      end
      249: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 4;
      end
      250: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 12;
        instruction_o.target = 14;
      end
      251: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 14;
        instruction_o.target = 14;
        instruction_o.repeats = 4;
      end
      252: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 14;
        instruction_o.b.index = 12;
        instruction_o.target = 12;
      end
      253: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 12;
        instruction_o.target = 12;
        instruction_o.repeats = 2;
      end
      254: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 10;
        instruction_o.target = 12;
      end
      255: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 12;
        instruction_o.target = 12;
        instruction_o.repeats = 2;
      end
      256: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 10;
        instruction_o.target = 12;
      end
      257: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 12;
        instruction_o.target = 12;
        instruction_o.repeats = 1;
      end
      258: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 10;
        instruction_o.target = 12;
      end
      259: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 12;
        instruction_o.target = 12;
        instruction_o.repeats = 1;
      end
      260: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 10;
        instruction_o.target = 12;
      end
      261: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 12;
        instruction_o.target = 12;
        instruction_o.repeats = 5;
      end
      262: begin  // field.ucode:16
        instruction_o.phase = prime_pkg::Inversion;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 12;
        instruction_o.b.index = 13;
        instruction_o.target = 11;
      end
      263: begin  // verify.ucode:17
        instruction_o.phase = prime_pkg::Scalars;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 3;
        instruction_o.b.index = 11;
        instruction_o.target = 10;
      end
      264: begin  // verify.ucode:18
        instruction_o.phase = prime_pkg::Scalars;
        instruction_o.modulus = prime_pkg::ModuloN;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 4;
        instruction_o.b.index = 11;
        instruction_o.target = 12;
      end
      265: begin  // verify.ucode:22
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 8;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 8;
        instruction_o.target = 15;
      end
      266: begin  // verify.ucode:22
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 3;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 3;
        instruction_o.target = 16;
      end
      267: begin  // verify.ucode:23
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 9;
        instruction_o.b.index = 9;
        instruction_o.target = 17;
      end
      268: begin  // verify.ucode:23
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 3;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 3;
        instruction_o.target = 18;
      end
      269: begin  // verify.ucode:57
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 15;
        instruction_o.b.index = 17;
        instruction_o.target = 16;
      end
      270: begin  // verify.ucode:61
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 15;
        instruction_o.b.index = 16;
        instruction_o.target = 19;
      end
      271: begin  // verify.ucode:61
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 17;
        instruction_o.b.index = 18;
        instruction_o.target = 20;
      end
      272: begin  // verify.ucode:22
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 9;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 9;
        instruction_o.target = 21;
      end
      273: begin  // verify.ucode:23
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 8;
        instruction_o.b.index = 8;
        instruction_o.target = 15;
      end
      274: begin  // verify.ucode:60
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 15;
        instruction_o.b.index = 21;
        instruction_o.target = 17;
      end
      275: begin  // verify.ucode:60
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 17;
        instruction_o.b.index = 15;
        instruction_o.target = 22;
      end
      276: begin  // verify.ucode:62
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 21;
        instruction_o.b.index = 16;
        instruction_o.target = 23;
      end
      277: begin  // verify.ucode:62
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 11;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 15;
        instruction_o.b.index = 18;
        instruction_o.target = 24;
      end
      278: begin  // verify.ucode:59
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 16;
        instruction_o.b.index = 18;
        instruction_o.target = 19;
      end
      279: begin  // verify.ucode:66
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 16;
        instruction_o.b.index = 16;
        instruction_o.target = 18;
      end
      280: begin  // verify.ucode:66
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 23;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 18;
        instruction_o.b.index = 16;
        instruction_o.target = 18;
      end
      281: begin  // verify.ucode:61
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 19;
        instruction_o.b.index = 20;
        instruction_o.target = 21;
      end
      282: begin  // verify.ucode:61
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 16;
        instruction_o.b.index = 19;
        instruction_o.target = 20;
      end
      283: begin  // verify.ucode:67
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 19;
        instruction_o.b.index = 19;
        instruction_o.target = 25;
      end
      284: begin  // verify.ucode:66
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 19;
        instruction_o.b.index = 19;
        instruction_o.target = 25;
      end
      285: begin  // verify.ucode:67
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 25;
        instruction_o.b.index = 19;
        instruction_o.target = 25;
      end
      286: begin  // verify.ucode:66
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 25;
        instruction_o.b.index = 19;
        instruction_o.target = 25;
      end
      287: begin  // verify.ucode:67
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 16;
        instruction_o.b.index = 25;
        instruction_o.target = 18;
      end
      288: begin  // verify.ucode:66
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 6;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 18;
        instruction_o.b.index = 25;
        instruction_o.target = 15;
      end
      289: begin  // verify.ucode:58
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 7;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 21;
        instruction_o.b.index = 15;
        instruction_o.target = 25;
      end
      290: begin  // verify.ucode:67
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 18;
        instruction_o.b.index = 18;
        instruction_o.target = 20;
      end
      291: begin  // verify.ucode:61
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 21;
        instruction_o.b.index = 20;
        instruction_o.target = 18;
      end
      292: begin  // verify.ucode:67
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 20;
        instruction_o.b.index = 18;
        instruction_o.target = 20;
      end
      293: begin  // verify.ucode:63
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 18;
        instruction_o.b.index = 18;
        instruction_o.target = 21;
      end
      294: begin  // verify.ucode:63
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 14;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 21;
        instruction_o.b.index = 18;
        instruction_o.target = 21;
      end
      295: begin  // verify.ucode:63
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 10;
        instruction_o.b.index = 19;
        instruction_o.target = 17;
      end
      296: begin  // verify.ucode:60
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 16;
        instruction_o.b.index = 25;
        instruction_o.target = 16;
      end
      297: begin  // verify.ucode:62
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 28;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 25;
        instruction_o.b.index = 19;
        instruction_o.target = 19;
      end
      298: begin  // verify.ucode:60
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 17;
        instruction_o.b.index = 22;
        instruction_o.target = 22;
      end
      299: begin  // verify.ucode:63
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 17;
        instruction_o.b.index = 21;
        instruction_o.target = 17;
      end
      300: begin  // verify.ucode:64
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 25;
        instruction_o.b.index = 17;
        instruction_o.target = 17;
      end
      301: begin  // verify.ucode:65
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 19;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 25;
        instruction_o.b.index = 17;
        instruction_o.target = 21;
      end
      302: begin  // verify.ucode:62
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 23;
        instruction_o.b.index = 24;
        instruction_o.target = 18;
      end
      303: begin  // verify.ucode:60
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 22;
        instruction_o.b.index = 16;
        instruction_o.target = 16;
      end
      304: begin  // verify.ucode:67
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 10;
        instruction_o.b.index = 18;
        instruction_o.target = 19;
      end
      305: begin  // verify.ucode:62
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 18;
        instruction_o.b.index = 19;
        instruction_o.target = 18;
      end
      306: begin  // verify.ucode:68
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 16;
        instruction_o.b.index = 17;
        instruction_o.target = 20;
      end
      307: begin  // verify.ucode:67
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 19;
        instruction_o.b.index = 20;
        instruction_o.target = 19;
      end
      308: begin  // verify.ucode:68
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.index = 19;
        instruction_o.target = 17;
      end
      309: begin  // verify.ucode:69
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 17;
        instruction_o.b.index = 21;
        instruction_o.target = 17;
      end
      310: begin  // verify.ucode:68
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 20;
        instruction_o.b.index = 17;
        instruction_o.target = 17;
      end
      311: begin  // verify.ucode:27
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 23;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 17;
        instruction_o.b.index = 17;
        instruction_o.target = 14;
      end
      312: begin  // verify.ucode:69
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 15;
        instruction_o.b.index = 19;
        instruction_o.target = 18;
      end
      313: begin  // verify.ucode:70
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.index = 21;
        instruction_o.target = 15;
      end
      314: begin  // verify.ucode:69
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 17;
        instruction_o.b.index = 18;
        instruction_o.target = 17;
      end
      315: begin  // verify.ucode:27
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 23;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 17;
        instruction_o.b.index = 17;
        instruction_o.target = 13;
      end
      316: begin  // verify.ucode:70
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 16;
        instruction_o.b.index = 15;
        instruction_o.target = 16;
      end
      317: begin  // verify.ucode:70
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 15;
        instruction_o.b.index = 16;
        instruction_o.target = 15;
      end
      318: begin  // verify.ucode:27
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 15;
        instruction_o.b.index = 15;
        instruction_o.target = 11;
      end
      319: begin  // verify.ucode:30
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 4;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 4;
        instruction_o.target = 16;
      end
      320: begin  // verify.ucode:30
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 3;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 3;
        instruction_o.target = 17;
      end
      321: begin  // verify.ucode:30
        instruction_o.phase = prime_pkg::Setup;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 4;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 4;
        instruction_o.target = 15;
      end
      322: begin
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 2;
        instruction_o.opcode = prime_pkg::NextBit;
        instruction_o.a.index = 10;
        instruction_o.b.index = 12;
      end
      323: begin  // verify.ucode:37
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 15;
        instruction_o.b.index = 15;
        instruction_o.target = 20;
      end
      324: begin  // verify.ucode:51
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 14;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 8;
        instruction_o.target = 18;
        instruction_o.flag = 2;
      end
      325: begin  // verify.ucode:51
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 9;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 4;
        instruction_o.target = 19;
        instruction_o.flag = 2;
      end
      326: begin  // verify.ucode:53
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 11;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 3;
        instruction_o.target = 20;
        instruction_o.flag = 2;
      end
      327: begin  // verify.ucode:53
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 3;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 4;
        instruction_o.target = 18;
        instruction_o.flag = 2;
      end
      328: begin  // verify.ucode:51
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 18;
        instruction_o.b.index = 19;
        instruction_o.target = 18;
      end
      329: begin  // verify.ucode:53
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 20;
        instruction_o.b.index = 18;
        instruction_o.target = 19;
      end
      330: begin  // verify.ucode:52
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 13;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 9;
        instruction_o.target = 20;
        instruction_o.flag = 2;
      end
      331: begin  // verify.ucode:61
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 18;
        instruction_o.b.index = 19;
        instruction_o.target = 21;
      end
      332: begin  // verify.ucode:52
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 6;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 8;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 3;
        instruction_o.target = 22;
        instruction_o.flag = 2;
      end
      333: begin  // verify.ucode:39
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 7;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 16;
        instruction_o.b.index = 15;
        instruction_o.target = 27;
      end
      334: begin  // verify.ucode:52
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 20;
        instruction_o.b.index = 22;
        instruction_o.target = 22;
      end
      335: begin  // verify.ucode:44
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 20;
        instruction_o.b.index = 20;
        instruction_o.target = 23;
      end
      336: begin  // verify.ucode:43
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 20;
        instruction_o.b.index = 20;
        instruction_o.target = 23;
      end
      337: begin  // verify.ucode:44
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 23;
        instruction_o.b.index = 20;
        instruction_o.target = 23;
      end
      338: begin  // verify.ucode:43
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 23;
        instruction_o.b.index = 20;
        instruction_o.target = 24;
      end
      339: begin  // verify.ucode:60
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 18;
        instruction_o.b.index = 22;
        instruction_o.target = 25;
      end
      340: begin  // verify.ucode:62
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 11;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 22;
        instruction_o.b.index = 19;
        instruction_o.target = 26;
      end
      341: begin  // verify.ucode:35
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 16;
        instruction_o.b.index = 16;
        instruction_o.target = 29;
      end
      342: begin  // verify.ucode:39
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 27;
        instruction_o.b.index = 27;
        instruction_o.target = 27;
      end
      343: begin  // verify.ucode:41
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 27;
        instruction_o.b.index = 27;
        instruction_o.target = 28;
      end
      344: begin  // verify.ucode:41
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 14;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 28;
        instruction_o.b.index = 27;
        instruction_o.target = 28;
      end
      345: begin  // verify.ucode:40
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 17;
        instruction_o.b.index = 15;
        instruction_o.target = 20;
      end
      346: begin  // verify.ucode:44
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 29;
        instruction_o.b.index = 23;
        instruction_o.target = 23;
      end
      347: begin  // verify.ucode:43
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 29;
        instruction_o.b.index = 29;
        instruction_o.target = 30;
      end
      348: begin  // verify.ucode:44
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 23;
        instruction_o.b.index = 23;
        instruction_o.target = 29;
      end
      349: begin  // verify.ucode:43
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 30;
        instruction_o.b.index = 29;
        instruction_o.target = 23;
      end
      350: begin  // verify.ucode:44
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 29;
        instruction_o.b.index = 23;
        instruction_o.target = 23;
      end
      351: begin  // verify.ucode:43
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 10;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 23;
        instruction_o.b.index = 24;
        instruction_o.target = 24;
      end
      352: begin  // verify.ucode:41
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 10;
        instruction_o.b.index = 20;
        instruction_o.target = 30;
      end
      353: begin  // verify.ucode:40
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 20;
        instruction_o.b.index = 20;
        instruction_o.target = 20;
      end
      354: begin  // verify.ucode:47
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 20;
        instruction_o.b.index = 20;
        instruction_o.target = 29;
      end
      355: begin  // verify.ucode:47
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 14;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 29;
        instruction_o.b.index = 29;
        instruction_o.target = 29;
      end
      356: begin  // verify.ucode:36
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 17;
        instruction_o.b.index = 17;
        instruction_o.target = 30;
      end
      357: begin  // verify.ucode:41
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 30;
        instruction_o.b.index = 28;
        instruction_o.target = 28;
      end
      358: begin  // verify.ucode:38
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 16;
        instruction_o.b.index = 17;
        instruction_o.target = 27;
      end
      359: begin  // verify.ucode:42
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 30;
        instruction_o.b.index = 28;
        instruction_o.target = 28;
      end
      360: begin  // verify.ucode:46
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 28;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 30;
        instruction_o.b.index = 28;
        instruction_o.target = 31;
      end
      361: begin  // verify.ucode:44
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 10;
        instruction_o.b.index = 27;
        instruction_o.target = 27;
      end
      362: begin  // verify.ucode:38
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 27;
        instruction_o.b.index = 27;
        instruction_o.target = 27;
      end
      363: begin  // verify.ucode:45
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 27;
        instruction_o.b.index = 28;
        instruction_o.target = 20;
      end
      364: begin  // verify.ucode:44
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 27;
        instruction_o.b.index = 23;
        instruction_o.target = 23;
      end
      365: begin  // verify.ucode:45
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 20;
        instruction_o.b.index = 23;
        instruction_o.target = 27;
      end
      366: begin  // verify.ucode:47
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 29;
        instruction_o.b.index = 30;
        instruction_o.target = 27;
      end
      367: begin  // verify.ucode:45
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 20;
        instruction_o.b.index = 27;
        instruction_o.target = 20;
      end
      368: begin  // verify.ucode:46
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 28;
        instruction_o.b.index = 31;
        instruction_o.target = 23;
      end
      369: begin  // verify.ucode:61
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 20;
        instruction_o.b.index = 27;
        instruction_o.target = 28;
      end
      370: begin  // verify.ucode:46
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 24;
        instruction_o.b.index = 23;
        instruction_o.target = 18;
      end
      371: begin  // verify.ucode:57
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 20;
        instruction_o.b.index = 18;
        instruction_o.target = 19;
      end
      372: begin  // verify.ucode:46
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 23;
        instruction_o.b.index = 18;
        instruction_o.target = 18;
      end
      373: begin  // verify.ucode:60
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 20;
        instruction_o.b.index = 18;
        instruction_o.target = 20;
      end
      374: begin  // verify.ucode:62
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 19;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 18;
        instruction_o.b.index = 27;
        instruction_o.target = 23;
      end
      375: begin  // verify.ucode:59
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 27;
        instruction_o.b.index = 19;
        instruction_o.target = 21;
      end
      376: begin  // verify.ucode:66
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 19;
        instruction_o.b.index = 19;
        instruction_o.target = 24;
      end
      377: begin  // verify.ucode:66
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 23;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 24;
        instruction_o.b.index = 19;
        instruction_o.target = 24;
      end
      378: begin  // verify.ucode:61
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 28;
        instruction_o.b.index = 21;
        instruction_o.target = 22;
      end
      379: begin  // verify.ucode:61
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 19;
        instruction_o.b.index = 21;
        instruction_o.target = 27;
      end
      380: begin  // verify.ucode:67
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 21;
        instruction_o.b.index = 21;
        instruction_o.target = 28;
      end
      381: begin  // verify.ucode:66
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 21;
        instruction_o.b.index = 21;
        instruction_o.target = 28;
      end
      382: begin  // verify.ucode:67
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 28;
        instruction_o.b.index = 21;
        instruction_o.target = 28;
      end
      383: begin  // verify.ucode:66
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 28;
        instruction_o.b.index = 21;
        instruction_o.target = 28;
      end
      384: begin  // verify.ucode:67
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 19;
        instruction_o.b.index = 28;
        instruction_o.target = 24;
      end
      385: begin  // verify.ucode:66
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 6;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 24;
        instruction_o.b.index = 28;
        instruction_o.target = 18;
      end
      386: begin  // verify.ucode:58
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 7;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.index = 22;
        instruction_o.target = 28;
      end
      387: begin  // verify.ucode:67
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 24;
        instruction_o.b.index = 24;
        instruction_o.target = 22;
      end
      388: begin  // verify.ucode:61
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 22;
        instruction_o.b.index = 27;
        instruction_o.target = 22;
      end
      389: begin  // verify.ucode:67
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 22;
        instruction_o.b.index = 24;
        instruction_o.target = 24;
      end
      390: begin  // verify.ucode:63
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 22;
        instruction_o.b.index = 22;
        instruction_o.target = 27;
      end
      391: begin  // verify.ucode:63
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 14;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 27;
        instruction_o.b.index = 22;
        instruction_o.target = 27;
      end
      392: begin  // verify.ucode:63
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 10;
        instruction_o.b.index = 21;
        instruction_o.target = 20;
      end
      393: begin  // verify.ucode:60
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 19;
        instruction_o.b.index = 28;
        instruction_o.target = 19;
      end
      394: begin  // verify.ucode:62
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 28;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 28;
        instruction_o.b.index = 21;
        instruction_o.target = 21;
      end
      395: begin  // verify.ucode:60
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 20;
        instruction_o.b.index = 25;
        instruction_o.target = 23;
      end
      396: begin  // verify.ucode:63
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 20;
        instruction_o.b.index = 27;
        instruction_o.target = 20;
      end
      397: begin  // verify.ucode:64
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 28;
        instruction_o.b.index = 20;
        instruction_o.target = 20;
      end
      398: begin  // verify.ucode:65
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 19;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 28;
        instruction_o.b.index = 20;
        instruction_o.target = 25;
      end
      399: begin  // verify.ucode:62
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 23;
        instruction_o.b.index = 26;
        instruction_o.target = 22;
      end
      400: begin  // verify.ucode:60
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 23;
        instruction_o.b.index = 19;
        instruction_o.target = 19;
      end
      401: begin  // verify.ucode:67
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 10;
        instruction_o.b.index = 22;
        instruction_o.target = 22;
      end
      402: begin  // verify.ucode:62
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 22;
        instruction_o.b.index = 21;
        instruction_o.target = 21;
      end
      403: begin  // verify.ucode:68
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 19;
        instruction_o.b.index = 20;
        instruction_o.target = 23;
      end
      404: begin  // verify.ucode:67
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 22;
        instruction_o.b.index = 24;
        instruction_o.target = 22;
      end
      405: begin  // verify.ucode:68
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 21;
        instruction_o.b.index = 22;
        instruction_o.target = 20;
      end
      406: begin  // verify.ucode:69
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 20;
        instruction_o.b.index = 25;
        instruction_o.target = 20;
      end
      407: begin  // verify.ucode:68
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 23;
        instruction_o.b.index = 20;
        instruction_o.target = 16;
      end
      408: begin  // verify.ucode:69
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.index = 22;
        instruction_o.target = 21;
      end
      409: begin  // verify.ucode:70
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 21;
        instruction_o.b.index = 25;
        instruction_o.target = 18;
      end
      410: begin  // verify.ucode:69
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 20;
        instruction_o.b.index = 21;
        instruction_o.target = 17;
      end
      411: begin  // verify.ucode:70
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 56;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 19;
        instruction_o.b.index = 18;
        instruction_o.target = 19;
      end
      412: begin  // verify.ucode:70
        instruction_o.phase = prime_pkg::Step;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 18;
        instruction_o.b.index = 19;
        instruction_o.target = 15;
        instruction_o.loops = 1;
      end
      413: begin  // verify.ucode:74
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Add;
        instruction_o.a.index = 4;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 11;
        instruction_o.target = 18;
      end
      414: begin  // verify.ucode:77
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 5;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 4;
        instruction_o.b.is_constant = 1;
        instruction_o.target = 18;
      end
      415: begin  // verify.ucode:75
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 6;
        instruction_o.opcode = prime_pkg::TestBelow;
        instruction_o.a.index = 18;
        instruction_o.b.index = 4;
        instruction_o.flag = 8;
      end
      416: begin  // verify.ucode:76
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 4;
        instruction_o.b.index = 18;
        instruction_o.target = 18;
        instruction_o.flag = 8;
      end
      417: begin  // verify.ucode:80
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 4;
        instruction_o.opcode = prime_pkg::TestBelow;
        instruction_o.a.index = 5;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 11;
        instruction_o.flag = 10;
      end
      418: begin  // verify.ucode:79
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 25;
        instruction_o.opcode = prime_pkg::TestBelow;
        instruction_o.a.index = 4;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 11;
        instruction_o.flag = 9;
      end
      419: begin  // verify.ucode:77
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.is_constant = 1;
        instruction_o.target = 18;
      end
      420: begin  // verify.ucode:77
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.index = 15;
        instruction_o.target = 18;
      end
      421: begin  // verify.ucode:77
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.index = 15;
        instruction_o.target = 19;
      end
      422: begin  // verify.ucode:77
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 16;
        instruction_o.b.index = 18;
        instruction_o.target = 18;
      end
      423: begin  // verify.ucode:81
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 4;
        instruction_o.b.index = 5;
        instruction_o.target = 18;
      end
      424: begin  // verify.ucode:77
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 32;
        instruction_o.opcode = prime_pkg::Subtract;
        instruction_o.a.index = 16;
        instruction_o.b.index = 19;
        instruction_o.target = 19;
      end
      425: begin  // verify.ucode:77
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 44;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.index = 19;
        instruction_o.target = 18;
      end
      426: begin  // verify.ucode:81
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 12;
        instruction_o.opcode = prime_pkg::Multiply;
        instruction_o.a.index = 18;
        instruction_o.b.index = 15;
        instruction_o.target = 19;
      end
      427: begin  // verify.ucode:82
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 18;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 3;
        instruction_o.target = 18;
        instruction_o.flag = 10;
      end
      428: begin  // verify.ucode:82
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 35;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.index = 18;
        instruction_o.b.is_constant = 1;
        instruction_o.b.index = 3;
        instruction_o.target = 18;
        instruction_o.flag = 9;
      end
      429: begin  // verify.ucode:81
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 6;
        instruction_o.opcode = prime_pkg::TestZero;
        instruction_o.a.index = 19;
        instruction_o.b.index = 19;
        instruction_o.flag = 11;
      end
      430: begin  // verify.ucode:83
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 9;
        instruction_o.opcode = prime_pkg::Select;
        instruction_o.a.is_constant = 1;
        instruction_o.a.index = 3;
        instruction_o.b.index = 18;
        instruction_o.target = 18;
        instruction_o.flag = 11;
      end
      431: begin  // verify.ucode:83
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 6;
        instruction_o.opcode = prime_pkg::TestZero;
        instruction_o.a.index = 18;
        instruction_o.b.index = 18;
        instruction_o.flag = 5;
      end
      432: begin
        instruction_o.opcode = prime_pkg::Stop;
        instruction_o.phase = prime_pkg::Verdict;
        instruction_o.cycles = 4;
      end
      default: ;
    endcase
  end

endmodule
