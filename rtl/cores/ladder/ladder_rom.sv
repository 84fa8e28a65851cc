// The control words, compiled from the listings.
// Generated for each design. The copy in rtl/ is only there for linters and editors.
// Synthesis merges it into its parent, which then drops the bits that never change.
(* flatten *)
module ladder_rom (
  input  logic [ladder_program_pkg::AddressBits-1:0] address_i,
  output ladder_pkg::word_t word_o,
  output ladder_program_pkg::datapath_t datapath_o
);

  always_comb begin
    word_o = '0;
    datapath_o = '0;
    // Block RAM would take as long to read as five levels of logic.
    (* rom_style = "logic" *)
    case (address_i)
      0: begin
        word_o.flow = ladder_pkg::FlowWait;
        word_o.phase = ladder_pkg::Idle;
      end
      1: begin
        word_o.flow = ladder_pkg::FlowWait;
        word_o.phase = ladder_pkg::Done;
      end
      2: begin
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Setup;
      end
      3: begin
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Setup;
      end
      4: begin  // ladder.ucode:8 ladder.ucode:9
        word_o.flow = ladder_pkg::FlowNextBit;
        word_o.target = 5;
        word_o.phase = ladder_pkg::Setup;
        datapath_o.if_clear.store[0] = 1;  // One
        datapath_o.writes[0] = 1;
        datapath_o.if_clear.store[1] = 1;  // Zero
        datapath_o.writes[1] = 1;
        datapath_o.if_clear.store[2] = 1;  // X
        datapath_o.writes[2] = 1;
        datapath_o.if_clear.store[3] = 1;  // One
        datapath_o.writes[3] = 1;
      end
      5: begin  // ladder.ucode:16 ladder.ucode:20
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.condition.squarer[0] = ladder_program_pkg::OnSwap;
        datapath_o.if_set.squarer[0] = 1;  // R0
        datapath_o.if_clear.squarer[0] = 0;  // R2
        datapath_o.if_clear.multiplier_a[0] = 0;  // R2
        datapath_o.if_clear.multiplier_b[0] = 0;  // R1
        datapath_o.if_clear.store[4] = 0;  // Square0
        datapath_o.writes[4] = 1;
        datapath_o.multiplies[0] = 1;
      end
      6: begin  // ladder.ucode:20 ladder.ucode:27
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.squarer[0] = 4;  // R4
        datapath_o.if_clear.store[5] = 0;  // Square0
        datapath_o.writes[5] = 1;
      end
      7: begin  // ladder.ucode:17 ladder.ucode:20
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.condition.squarer[0] = ladder_program_pkg::OnSwap;
        datapath_o.if_set.squarer[0] = 3;  // R1
        datapath_o.if_clear.squarer[0] = 2;  // R3
        datapath_o.if_clear.store[6] = 0;  // Square0
        datapath_o.writes[6] = 1;
      end
      8: begin  // ladder.ucode:20 ladder.ucode:27
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.squarer[0] = 5;  // R6
        datapath_o.if_clear.store[7] = 0;  // Square0
        datapath_o.writes[7] = 1;
      end
      9: begin  // ladder.ucode:20
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 11;
        word_o.phase = ladder_pkg::Step;
      end
      10: begin  // ladder.ucode:20 ladder.ucode:21
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.multiplier_a[0] = 1;  // R0
        datapath_o.if_clear.multiplier_b[0] = 1;  // R3
        datapath_o.multiplies[0] = 1;
      end
      11: begin  // ladder.ucode:20 ladder.ucode:21
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.store[8] = 0;  // Product0
        datapath_o.writes[8] = 1;
      end
      12: begin  // ladder.ucode:21
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 13;
        word_o.phase = ladder_pkg::Step;
      end
      13: begin  // ladder.ucode:21 ladder.ucode:27
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.multiplier_a[0] = 4;  // B
        datapath_o.if_clear.multiplier_b[0] = 3;  // R7
        datapath_o.multiplies[0] = 1;
      end
      14: begin  // ladder.ucode:21 ladder.ucode:22 ladder.ucode:27
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.adder_a[0] = 1;  // R8
        datapath_o.if_clear.adder_b[0] = 0;  // Product0
        datapath_o.if_clear.store[7] = 1;  // Product0
        datapath_o.writes[7] = 1;
        datapath_o.if_clear.store[9] = 0;  // Sum0
        datapath_o.writes[9] = 1;
      end
      15: begin  // ladder.ucode:22 ladder.ucode:27
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.squarer[0] = 6;  // R9
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      16: begin  // ladder.ucode:27
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 12;
        word_o.phase = ladder_pkg::Step;
      end
      17: begin  // ladder.ucode:23 ladder.ucode:27
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.multiplier_a[0] = 2;  // X
        datapath_o.if_clear.multiplier_b[0] = 0;  // R1
        datapath_o.multiplies[0] = 1;
      end
      18: begin  // ladder.ucode:23 ladder.ucode:27
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.adder_a[0] = 0;  // R5
        datapath_o.if_clear.adder_b[0] = 0;  // Product0
        datapath_o.if_clear.store[2] = 0;  // Sum0
        datapath_o.writes[2] = 1;
      end
      19: begin  // ladder.ucode:23
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 13;
        word_o.phase = ladder_pkg::Step;
      end
      20: begin  // ladder.ucode:23
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.multiplier_a[0] = 5;  // R8
        datapath_o.if_clear.multiplier_b[0] = 3;  // R7
        datapath_o.multiplies[0] = 1;
      end
      21: begin  // ladder.ucode:23
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.store[8] = 0;  // Product0
        datapath_o.writes[8] = 1;
      end
      22: begin  // ladder.ucode:23
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 13;
        word_o.phase = ladder_pkg::Step;
      end
      23: begin  // ladder.ucode:23 ladder.ucode:26
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.multiplier_a[0] = 3;  // R4
        datapath_o.if_clear.multiplier_b[0] = 2;  // R6
        datapath_o.multiplies[0] = 1;
      end
      24: begin  // ladder.ucode:23 ladder.ucode:26
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.adder_a[0] = 1;  // R8
        datapath_o.if_clear.adder_b[0] = 0;  // Product0
        datapath_o.if_clear.store[0] = 0;  // Sum0
        datapath_o.writes[0] = 1;
      end
      25: begin  // ladder.ucode:26
        word_o.flow = ladder_pkg::FlowNextBit;
        word_o.target = 26;
        word_o.repeats = 13;
        word_o.phase = ladder_pkg::Step;
      end
      26: begin  // ladder.ucode:26 ladder.ucode:16 ladder.ucode:20
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.condition.squarer[0] = ladder_program_pkg::OnSwap;
        datapath_o.if_set.squarer[0] = 1;  // R0
        datapath_o.if_clear.squarer[0] = 0;  // R2
        datapath_o.if_clear.multiplier_a[0] = 0;  // R2
        datapath_o.if_clear.multiplier_b[0] = 0;  // R1
        datapath_o.if_clear.store[4] = 0;  // Square0
        datapath_o.writes[4] = 1;
        datapath_o.multiplies[0] = 1;
      end
      27: begin  // ladder.ucode:26 ladder.ucode:20 ladder.ucode:27
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.squarer[0] = 4;  // R4
        datapath_o.if_clear.store[3] = 0;  // Product0
        datapath_o.writes[3] = 1;
        datapath_o.if_clear.store[5] = 0;  // Square0
        datapath_o.writes[5] = 1;
      end
      28: begin  // ladder.ucode:17 ladder.ucode:20
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.condition.squarer[0] = ladder_program_pkg::OnSwap;
        datapath_o.if_set.squarer[0] = 3;  // R1
        datapath_o.if_clear.squarer[0] = 2;  // R3
        datapath_o.if_clear.store[6] = 0;  // Square0
        datapath_o.writes[6] = 1;
      end
      29: begin  // ladder.ucode:20 ladder.ucode:27
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.squarer[0] = 5;  // R6
        datapath_o.if_clear.store[7] = 0;  // Square0
        datapath_o.writes[7] = 1;
      end
      30: begin  // ladder.ucode:20
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 11;
        word_o.phase = ladder_pkg::Step;
      end
      31: begin  // ladder.ucode:20 ladder.ucode:21
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.multiplier_a[0] = 1;  // R0
        datapath_o.if_clear.multiplier_b[0] = 1;  // R3
        datapath_o.multiplies[0] = 1;
      end
      32: begin  // ladder.ucode:20 ladder.ucode:21
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.store[8] = 0;  // Product0
        datapath_o.writes[8] = 1;
      end
      33: begin  // ladder.ucode:21
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 13;
        word_o.phase = ladder_pkg::Step;
      end
      34: begin  // ladder.ucode:21 ladder.ucode:27
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.multiplier_a[0] = 4;  // B
        datapath_o.if_clear.multiplier_b[0] = 3;  // R7
        datapath_o.multiplies[0] = 1;
      end
      35: begin  // ladder.ucode:21 ladder.ucode:22 ladder.ucode:27
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.adder_a[0] = 1;  // R8
        datapath_o.if_clear.adder_b[0] = 0;  // Product0
        datapath_o.if_clear.store[7] = 1;  // Product0
        datapath_o.writes[7] = 1;
        datapath_o.if_clear.store[9] = 0;  // Sum0
        datapath_o.writes[9] = 1;
      end
      36: begin  // ladder.ucode:22 ladder.ucode:27
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.squarer[0] = 6;  // R9
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      37: begin  // ladder.ucode:27
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 12;
        word_o.phase = ladder_pkg::Step;
      end
      38: begin  // ladder.ucode:23 ladder.ucode:27
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.multiplier_a[0] = 2;  // X
        datapath_o.if_clear.multiplier_b[0] = 0;  // R1
        datapath_o.multiplies[0] = 1;
      end
      39: begin  // ladder.ucode:23 ladder.ucode:27
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.adder_a[0] = 0;  // R5
        datapath_o.if_clear.adder_b[0] = 0;  // Product0
        datapath_o.if_clear.store[2] = 0;  // Sum0
        datapath_o.writes[2] = 1;
      end
      40: begin  // ladder.ucode:23
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 13;
        word_o.phase = ladder_pkg::Step;
      end
      41: begin  // ladder.ucode:23
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.multiplier_a[0] = 5;  // R8
        datapath_o.if_clear.multiplier_b[0] = 3;  // R7
        datapath_o.multiplies[0] = 1;
      end
      42: begin  // ladder.ucode:23
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.store[8] = 0;  // Product0
        datapath_o.writes[8] = 1;
      end
      43: begin  // ladder.ucode:23
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 13;
        word_o.phase = ladder_pkg::Step;
      end
      44: begin  // ladder.ucode:23 ladder.ucode:26
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.multiplier_a[0] = 3;  // R4
        datapath_o.if_clear.multiplier_b[0] = 2;  // R6
        datapath_o.multiplies[0] = 1;
      end
      45: begin  // ladder.ucode:23 ladder.ucode:26
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.adder_a[0] = 1;  // R8
        datapath_o.if_clear.adder_b[0] = 0;  // Product0
        datapath_o.if_clear.store[0] = 0;  // Sum0
        datapath_o.writes[0] = 1;
      end
      46: begin  // ladder.ucode:26
        word_o.flow = ladder_pkg::FlowNextBit;
        word_o.target = 26;
        word_o.repeats = 13;
        word_o.phase = ladder_pkg::Step;
      end
      47: begin  // ladder.ucode:26
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
      end
      48: begin  // ladder.ucode:26
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Step;
        datapath_o.if_clear.store[3] = 0;  // Product0
        datapath_o.writes[3] = 1;
      end
      49: begin  // convert.ucode:9 convert.ucode:11 convert.ucode:16
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Conversion;
        datapath_o.if_clear.squarer[0] = 7;  // X
        datapath_o.if_clear.multiplier_a[0] = 2;  // X
        datapath_o.if_clear.multiplier_b[0] = 0;  // R1
        datapath_o.condition.tester = ladder_program_pkg::OnBit;
        datapath_o.if_set.tester = 0;  // R3
        datapath_o.if_clear.tester = 1;  // R1
        datapath_o.if_clear.store[5] = 0;  // Square0
        datapath_o.writes[5] = 1;
        datapath_o.multiplies[0] = 1;
        datapath_o.tests[1] = 1;
      end
      50: begin  // convert.ucode:8 convert.ucode:9 convert.ucode:11 convert.ucode:16
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Conversion;
        datapath_o.if_clear.adder_a[0] = 0;  // R5
        datapath_o.if_clear.adder_b[0] = 1;  // Y
        datapath_o.condition.tester = ladder_program_pkg::OnBit;
        datapath_o.if_set.tester = 1;  // R1
        datapath_o.if_clear.tester = 0;  // R3
        datapath_o.if_clear.store[4] = 1;  // Sum0
        datapath_o.writes[4] = 1;
        datapath_o.tests[0] = 1;
      end
      51: begin  // convert.ucode:8 convert.ucode:11 convert.ucode:21
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Conversion;
        datapath_o.condition.adder_a[0] = ladder_program_pkg::OnFlag1;
        datapath_o.if_set.adder_a[0] = 4;  // X
        datapath_o.if_clear.adder_a[0] = 5;  // Zero
        datapath_o.if_clear.adder_b[0] = 1;  // Y
        datapath_o.if_clear.store[5] = 1;  // Sum0
        datapath_o.writes[5] = 1;
      end
      52: begin  // convert.ucode:11
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 13;
        word_o.phase = ladder_pkg::Conversion;
      end
      53: begin  // convert.ucode:11 convert.ucode:16
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Conversion;
        datapath_o.if_clear.adder_a[0] = 2;  // R0
        datapath_o.if_clear.adder_b[0] = 0;  // Product0
        datapath_o.if_clear.store[6] = 1;  // Sum0
        datapath_o.writes[6] = 1;
        datapath_o.if_clear.store[7] = 1;  // Product0
        datapath_o.writes[7] = 1;
      end
      54: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Conversion;
        datapath_o.if_clear.multiplier_a[0] = 7;  // R7
        datapath_o.if_clear.multiplier_b[0] = 1;  // R3
        datapath_o.multiplies[0] = 1;
      end
      55: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 15;
        word_o.phase = ladder_pkg::Conversion;
      end
      56: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Conversion;
        datapath_o.if_clear.store[8] = 0;  // Product0
        datapath_o.writes[8] = 1;
      end
      57: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 8;  // R8
        datapath_o.if_clear.store[9] = 1;  // Square0
        datapath_o.writes[9] = 1;
      end
      58: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 5;  // R8
        datapath_o.if_clear.multiplier_b[0] = 4;  // R9
        datapath_o.multiplies[0] = 1;
      end
      59: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 15;
        word_o.phase = ladder_pkg::Inversion;
      end
      60: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.store[9] = 2;  // Product0
        datapath_o.writes[9] = 1;
      end
      61: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 6;  // R9
        datapath_o.if_clear.store[9] = 1;  // Square0
        datapath_o.writes[9] = 1;
      end
      62: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 5;  // R8
        datapath_o.if_clear.multiplier_b[0] = 4;  // R9
        datapath_o.multiplies[0] = 1;
      end
      63: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 15;
        word_o.phase = ladder_pkg::Inversion;
      end
      64: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.store[9] = 2;  // Product0
        datapath_o.writes[9] = 1;
      end
      65: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 6;  // R9
        datapath_o.if_clear.store[10] = 0;  // Square0
        datapath_o.writes[10] = 1;
      end
      66: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 1;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 9;  // R10
        datapath_o.if_clear.store[10] = 0;  // Square0
        datapath_o.writes[10] = 1;
      end
      67: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 8;  // R10
        datapath_o.if_clear.multiplier_b[0] = 4;  // R9
        datapath_o.multiplies[0] = 1;
      end
      68: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 15;
        word_o.phase = ladder_pkg::Inversion;
      end
      69: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.store[9] = 2;  // Product0
        datapath_o.writes[9] = 1;
      end
      70: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 6;  // R9
        datapath_o.if_clear.store[9] = 1;  // Square0
        datapath_o.writes[9] = 1;
      end
      71: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 5;  // R8
        datapath_o.if_clear.multiplier_b[0] = 4;  // R9
        datapath_o.multiplies[0] = 1;
      end
      72: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 15;
        word_o.phase = ladder_pkg::Inversion;
      end
      73: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.store[8] = 0;  // Product0
        datapath_o.writes[8] = 1;
      end
      74: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 8;  // R8
        datapath_o.if_clear.store[9] = 1;  // Square0
        datapath_o.writes[9] = 1;
      end
      75: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 5;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 6;  // R9
        datapath_o.if_clear.store[9] = 1;  // Square0
        datapath_o.writes[9] = 1;
      end
      76: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 5;  // R8
        datapath_o.if_clear.multiplier_b[0] = 4;  // R9
        datapath_o.multiplies[0] = 1;
      end
      77: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 14;
        word_o.phase = ladder_pkg::Inversion;
      end
      78: begin  // convert.ucode:12 convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 2;  // X
        datapath_o.if_clear.multiplier_b[0] = 1;  // R3
        datapath_o.multiplies[0] = 1;
      end
      79: begin  // convert.ucode:12 convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.store[8] = 0;  // Product0
        datapath_o.writes[8] = 1;
      end
      80: begin  // convert.ucode:12 convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 8;  // R8
        datapath_o.if_clear.store[9] = 1;  // Square0
        datapath_o.writes[9] = 1;
      end
      81: begin  // convert.ucode:12 convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 12;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 6;  // R9
        datapath_o.if_clear.store[9] = 1;  // Square0
        datapath_o.writes[9] = 1;
      end
      82: begin  // convert.ucode:12 convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 5;  // R8
        datapath_o.if_clear.multiplier_b[0] = 4;  // R9
        datapath_o.multiplies[0] = 1;
      end
      83: begin  // convert.ucode:12 convert.ucode:13 convert.ucode:16
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.adder_a[0] = 3;  // R2
        datapath_o.if_clear.adder_b[0] = 0;  // Product0
        datapath_o.if_clear.store[8] = 1;  // Sum0
        datapath_o.writes[8] = 1;
        datapath_o.if_clear.store[9] = 2;  // Product0
        datapath_o.writes[9] = 1;
      end
      84: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 13;
        word_o.phase = ladder_pkg::Inversion;
      end
      85: begin  // convert.ucode:13 convert.ucode:16
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 6;  // R1
        datapath_o.if_clear.multiplier_b[0] = 1;  // R3
        datapath_o.multiplies[0] = 1;
      end
      86: begin  // convert.ucode:13 convert.ucode:16
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.store[3] = 0;  // Product0
        datapath_o.writes[3] = 1;
      end
      87: begin  // convert.ucode:13 convert.ucode:16
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 2;  // R3
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      88: begin  // convert.ucode:13 convert.ucode:16
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 13;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      89: begin  // convert.ucode:13 convert.ucode:16
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
        datapath_o.if_clear.store[10] = 1;  // Product0
        datapath_o.writes[10] = 1;
      end
      90: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 11;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      91: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 6;  // R1
        datapath_o.if_clear.multiplier_b[0] = 1;  // R3
        datapath_o.multiplies[0] = 1;
      end
      92: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 14;
        word_o.phase = ladder_pkg::Inversion;
      end
      93: begin  // convert.ucode:13 convert.ucode:15
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.condition.multiplier_a[0] = ladder_program_pkg::OnBit;
        datapath_o.if_set.multiplier_a[0] = 1;  // R0
        datapath_o.if_clear.multiplier_a[0] = 0;  // R2
        datapath_o.condition.multiplier_b[0] = ladder_program_pkg::OnBit;
        datapath_o.if_set.multiplier_b[0] = 4;  // R9
        datapath_o.if_clear.multiplier_b[0] = 3;  // R7
        datapath_o.multiplies[0] = 1;
      end
      94: begin  // convert.ucode:13 convert.ucode:15
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.store[3] = 0;  // Product0
        datapath_o.writes[3] = 1;
      end
      95: begin  // convert.ucode:13 convert.ucode:15
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 2;  // R3
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      96: begin  // convert.ucode:13 convert.ucode:15
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 12;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      97: begin  // convert.ucode:13 convert.ucode:15 convert.ucode:16
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.multiplier_a[0] = 5;  // R8
        datapath_o.if_clear.multiplier_b[0] = 2;  // R6
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
        datapath_o.multiplies[0] = 1;
      end
      98: begin  // convert.ucode:13 convert.ucode:15 convert.ucode:16
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
        datapath_o.if_clear.store[7] = 1;  // Product0
        datapath_o.writes[7] = 1;
      end
      99: begin  // convert.ucode:13 convert.ucode:16
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 13;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      100: begin  // convert.ucode:13 convert.ucode:16
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.multiplier_a[0] = 3;  // R4
        datapath_o.if_clear.multiplier_b[0] = 5;  // R10
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
        datapath_o.multiplies[0] = 1;
      end
      101: begin  // convert.ucode:13 convert.ucode:16
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
        datapath_o.if_clear.store[8] = 0;  // Product0
        datapath_o.writes[8] = 1;
      end
      102: begin  // convert.ucode:13 convert.ucode:16
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 14;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      103: begin  // convert.ucode:13 convert.ucode:16
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.adder_a[0] = 1;  // R8
        datapath_o.if_clear.adder_b[0] = 0;  // Product0
        datapath_o.if_clear.store[0] = 0;  // Sum0
        datapath_o.writes[0] = 1;
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      104: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 7;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      105: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 6;  // R1
        datapath_o.if_clear.multiplier_b[0] = 1;  // R3
        datapath_o.multiplies[0] = 1;
      end
      106: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 15;
        word_o.phase = ladder_pkg::Inversion;
      end
      107: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.store[3] = 0;  // Product0
        datapath_o.writes[3] = 1;
      end
      108: begin  // convert.ucode:13
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 2;  // R3
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      109: begin  // convert.ucode:15
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Conversion;
        datapath_o.if_clear.multiplier_a[0] = 7;  // R7
        datapath_o.if_clear.multiplier_b[0] = 0;  // R1
        datapath_o.multiplies[0] = 1;
      end
      110: begin  // convert.ucode:15
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 14;
        word_o.phase = ladder_pkg::Conversion;
      end
      111: begin  // convert.ucode:15 convert.ucode:21
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Conversion;
        datapath_o.if_clear.multiplier_a[0] = 1;  // R0
        datapath_o.if_clear.multiplier_b[0] = 0;  // R1
        datapath_o.multiplies[0] = 1;
      end
      112: begin  // convert.ucode:15 convert.ucode:21
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Conversion;
        datapath_o.if_clear.adder_a[0] = 4;  // X
        datapath_o.if_clear.adder_b[0] = 0;  // Product0
        datapath_o.if_clear.store[0] = 0;  // Sum0
        datapath_o.writes[0] = 1;
        datapath_o.if_clear.store[3] = 0;  // Product0
        datapath_o.writes[3] = 1;
      end
      113: begin  // convert.ucode:20 convert.ucode:21
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Conversion;
        datapath_o.condition.adder_a[0] = ladder_program_pkg::OnFlag1;
        datapath_o.if_set.adder_a[0] = 4;  // X
        datapath_o.if_clear.adder_a[0] = 5;  // Zero
        datapath_o.if_clear.adder_b[0] = 2;  // R3
        datapath_o.if_clear.store[2] = 0;  // Sum0
        datapath_o.writes[2] = 1;
      end
      114: begin  // convert.ucode:21
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 13;
        word_o.phase = ladder_pkg::Conversion;
      end
      115: begin  // convert.ucode:21
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Conversion;
        datapath_o.if_clear.store[3] = 0;  // Product0
        datapath_o.writes[3] = 1;
      end
      116: begin  // convert.ucode:21
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Conversion;
        datapath_o.if_clear.multiplier_a[0] = 1;  // R0
        datapath_o.if_clear.multiplier_b[0] = 1;  // R3
        datapath_o.multiplies[0] = 1;
      end
      117: begin  // convert.ucode:21
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 15;
        word_o.phase = ladder_pkg::Conversion;
      end
      118: begin  // convert.ucode:21
        word_o.flow = ladder_pkg::FlowJump;
        word_o.target = 1;
        word_o.phase = ladder_pkg::Conversion;
        datapath_o.if_clear.adder_a[0] = 0;  // R5
        datapath_o.if_clear.adder_b[0] = 0;  // Product0
        datapath_o.if_clear.store[0] = 0;  // Sum0
        datapath_o.writes[0] = 1;
      end
      119: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 7;  // X
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      120: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 2;  // X
        datapath_o.if_clear.multiplier_b[0] = 0;  // R1
        datapath_o.multiplies[0] = 1;
      end
      121: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 15;
        word_o.phase = ladder_pkg::Inversion;
      end
      122: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.store[3] = 0;  // Product0
        datapath_o.writes[3] = 1;
      end
      123: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 2;  // R3
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      124: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 2;  // X
        datapath_o.if_clear.multiplier_b[0] = 0;  // R1
        datapath_o.multiplies[0] = 1;
      end
      125: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 15;
        word_o.phase = ladder_pkg::Inversion;
      end
      126: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.store[3] = 0;  // Product0
        datapath_o.writes[3] = 1;
      end
      127: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 2;  // R3
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      128: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 1;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      129: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 6;  // R1
        datapath_o.if_clear.multiplier_b[0] = 1;  // R3
        datapath_o.multiplies[0] = 1;
      end
      130: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 15;
        word_o.phase = ladder_pkg::Inversion;
      end
      131: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.store[3] = 0;  // Product0
        datapath_o.writes[3] = 1;
      end
      132: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 2;  // R3
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      133: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 2;  // X
        datapath_o.if_clear.multiplier_b[0] = 0;  // R1
        datapath_o.multiplies[0] = 1;
      end
      134: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 15;
        word_o.phase = ladder_pkg::Inversion;
      end
      135: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.store[3] = 0;  // Product0
        datapath_o.writes[3] = 1;
      end
      136: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 2;  // R3
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      137: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 5;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      138: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 6;  // R1
        datapath_o.if_clear.multiplier_b[0] = 1;  // R3
        datapath_o.multiplies[0] = 1;
      end
      139: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 15;
        word_o.phase = ladder_pkg::Inversion;
      end
      140: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.store[3] = 0;  // Product0
        datapath_o.writes[3] = 1;
      end
      141: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 2;  // R3
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      142: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 12;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      143: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 6;  // R1
        datapath_o.if_clear.multiplier_b[0] = 1;  // R3
        datapath_o.multiplies[0] = 1;
      end
      144: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 15;
        word_o.phase = ladder_pkg::Inversion;
      end
      145: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.store[3] = 0;  // Product0
        datapath_o.writes[3] = 1;
      end
      146: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 2;  // R3
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      147: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 26;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      148: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 6;  // R1
        datapath_o.if_clear.multiplier_b[0] = 1;  // R3
        datapath_o.multiplies[0] = 1;
      end
      149: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 15;
        word_o.phase = ladder_pkg::Inversion;
      end
      150: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.store[3] = 0;  // Product0
        datapath_o.writes[3] = 1;
      end
      151: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 2;  // R3
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      152: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 54;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 3;  // R1
        datapath_o.if_clear.store[1] = 0;  // Square0
        datapath_o.writes[1] = 1;
      end
      153: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.multiplier_a[0] = 6;  // R1
        datapath_o.if_clear.multiplier_b[0] = 1;  // R3
        datapath_o.multiplies[0] = 1;
      end
      154: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.repeats = 15;
        word_o.phase = ladder_pkg::Inversion;
      end
      155: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowNext;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.store[3] = 0;  // Product0
        datapath_o.writes[3] = 1;
      end
      156: begin  // convert.ucode:25
        word_o.flow = ladder_pkg::FlowJump;
        word_o.target = 1;
        word_o.phase = ladder_pkg::Inversion;
        datapath_o.if_clear.squarer[0] = 2;  // R3
        datapath_o.if_clear.store[2] = 2;  // Square0
        datapath_o.writes[2] = 1;
      end
      default: ;
    endcase
  end

endmodule
