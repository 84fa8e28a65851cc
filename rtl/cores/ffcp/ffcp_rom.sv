// The host's program, compiled from kp.ucode.
// Generated for each design. The copy in rtl/ is only there for linters and editors.
// Synthesis merges it into its parent, which then drops the bits that never change.
(* flatten *)
module ffcp_rom (
  input  logic [ffcp_program_pkg::AddressBits-1:0] address_i,
  output ffcp_pkg::instruction_t instruction_o
);

  always_comb begin
    instruction_o = '0;
    // Block RAM would take as long to read as five levels of logic.
    (* rom_style = "logic" *)
    case (address_i)
      0: begin  // kp.ucode:7
        instruction_o.action = ffcp_pkg::SendConstant;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = 1;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      1: begin  // kp.ucode:7
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceX1;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      2: begin  // kp.ucode:8
        instruction_o.action = ffcp_pkg::SendConstant;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = 1;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      3: begin  // kp.ucode:8
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceZ2;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      4: begin  // kp.ucode:9
        instruction_o.action = ffcp_pkg::SendConstant;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      5: begin  // kp.ucode:9
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceZ1;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      6: begin  // kp.ucode:10
        instruction_o.action = ffcp_pkg::SendA;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceX;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      7: begin  // kp.ucode:10
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceX2;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      8: begin  // kp.ucode:14
        instruction_o.action = ffcp_pkg::SendA;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceX1;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      9: begin  // kp.ucode:14
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceZ2;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      10: begin  // kp.ucode:14
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceT;
        instruction_o.source_a = ffcp_program_pkg::PlaceX1;
        instruction_o.source_b = ffcp_program_pkg::PlaceZ2;
      end
      11: begin  // kp.ucode:14
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceT;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      12: begin  // kp.ucode:15
        instruction_o.action = ffcp_pkg::SendA;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceX2;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      13: begin  // kp.ucode:15
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceZ1;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      14: begin  // kp.ucode:15
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceU;
        instruction_o.source_a = ffcp_program_pkg::PlaceX2;
        instruction_o.source_b = ffcp_program_pkg::PlaceZ1;
      end
      15: begin  // kp.ucode:15
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceU;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      16: begin  // kp.ucode:16
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceT;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      17: begin  // kp.ucode:16
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Add;
        instruction_o.destination = ffcp_program_pkg::PlaceZ2;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_program_pkg::PlaceT;
      end
      18: begin  // kp.ucode:17
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceZ2;
        instruction_o.source_a = ffcp_program_pkg::PlaceZ2;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      19: begin  // kp.ucode:17
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceZ2;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      20: begin  // kp.ucode:18
        instruction_o.action = ffcp_pkg::SendA;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      21: begin  // kp.ucode:18
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceT;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_program_pkg::PlaceT;
      end
      22: begin  // kp.ucode:18
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceT;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      23: begin  // kp.ucode:19
        instruction_o.action = ffcp_pkg::SendA;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceZ2;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      24: begin  // kp.ucode:19
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceX;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      25: begin  // kp.ucode:19
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceX2;
        instruction_o.source_a = ffcp_program_pkg::PlaceZ2;
        instruction_o.source_b = ffcp_program_pkg::PlaceX;
      end
      26: begin  // kp.ucode:20
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceT;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      27: begin  // kp.ucode:20
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Add;
        instruction_o.destination = ffcp_program_pkg::PlaceX2;
        instruction_o.source_a = ffcp_program_pkg::PlaceX2;
        instruction_o.source_b = ffcp_program_pkg::PlaceT;
      end
      28: begin  // kp.ucode:20
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceX2;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      29: begin  // kp.ucode:22
        instruction_o.action = ffcp_pkg::SendA;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceZ1;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      30: begin  // kp.ucode:22
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceT;
        instruction_o.source_a = ffcp_program_pkg::PlaceZ1;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      31: begin  // kp.ucode:22
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceT;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      32: begin  // kp.ucode:23
        instruction_o.action = ffcp_pkg::SendA;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceX1;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      33: begin  // kp.ucode:23
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceU;
        instruction_o.source_a = ffcp_program_pkg::PlaceX1;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      34: begin  // kp.ucode:23
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceU;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      35: begin  // kp.ucode:24
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceT;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      36: begin  // kp.ucode:24
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceZ1;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_program_pkg::PlaceT;
      end
      37: begin  // kp.ucode:24
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceZ1;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      38: begin  // kp.ucode:25
        instruction_o.action = ffcp_pkg::SendA;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceT;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      39: begin  // kp.ucode:25
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceT;
        instruction_o.source_a = ffcp_program_pkg::PlaceT;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      40: begin  // kp.ucode:26
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceB;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      41: begin  // kp.ucode:26
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceT;
        instruction_o.source_a = ffcp_program_pkg::PlaceT;
        instruction_o.source_b = ffcp_program_pkg::PlaceB;
      end
      42: begin  // kp.ucode:26
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceT;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      43: begin  // kp.ucode:27
        instruction_o.action = ffcp_pkg::SendA;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      44: begin  // kp.ucode:27
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceX1;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      45: begin  // kp.ucode:28
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceT;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      46: begin  // kp.ucode:28
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Add;
        instruction_o.destination = ffcp_program_pkg::PlaceX1;
        instruction_o.source_a = ffcp_program_pkg::PlaceX1;
        instruction_o.source_b = ffcp_program_pkg::PlaceT;
      end
      47: begin  // kp.ucode:28
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceX1;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      48: begin  // kp.ucode:13
        instruction_o.action = ffcp_pkg::NextBit;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      49: begin  // kp.ucode:32
        instruction_o.action = ffcp_pkg::TestInfinite;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceZ1;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      50: begin  // kp.ucode:33
        instruction_o.action = ffcp_pkg::TestNegated;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceZ2;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      51: begin  // kp.ucode:34
        instruction_o.action = ffcp_pkg::SendA;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceX;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      52: begin  // kp.ucode:34
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceY;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      53: begin  // kp.ucode:34
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Add;
        instruction_o.destination = ffcp_program_pkg::PlaceNy;
        instruction_o.source_a = ffcp_program_pkg::PlaceX;
        instruction_o.source_b = ffcp_program_pkg::PlaceY;
      end
      54: begin  // kp.ucode:34
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceNy;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      55: begin  // kp.ucode:36
        instruction_o.action = ffcp_pkg::SendA;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceZ1;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      56: begin  // kp.ucode:36
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceZ2;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      57: begin  // kp.ucode:36
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceT;
        instruction_o.source_a = ffcp_program_pkg::PlaceZ1;
        instruction_o.source_b = ffcp_program_pkg::PlaceZ2;
      end
      58: begin  // kp.ucode:36
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceT;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      59: begin  // kp.ucode:37
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceX;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      60: begin  // kp.ucode:37
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceU;
        instruction_o.source_a = ffcp_program_pkg::PlaceT;
        instruction_o.source_b = ffcp_program_pkg::PlaceX;
      end
      61: begin  // kp.ucode:37
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceU;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      62: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      63: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      64: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceW;
        instruction_o.source_a = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_b = ffcp_program_pkg::PlaceU;
      end
      65: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_a = ffcp_program_pkg::PlaceW;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      66: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceW;
        instruction_o.source_a = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_b = ffcp_program_pkg::PlaceU;
      end
      67: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceW;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      68: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_a = ffcp_program_pkg::PlaceW;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      69: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_a = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_b = ffcp_pkg::AsItIs;
        instruction_o.repeats = 1;
      end
      70: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceW;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      71: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceW;
        instruction_o.source_a = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_b = ffcp_program_pkg::PlaceW;
      end
      72: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_a = ffcp_program_pkg::PlaceW;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      73: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      74: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceW;
        instruction_o.source_a = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_b = ffcp_program_pkg::PlaceU;
      end
      75: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceW;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      76: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_a = ffcp_program_pkg::PlaceW;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      77: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_a = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_b = ffcp_pkg::AsItIs;
        instruction_o.repeats = 5;
      end
      78: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceW;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      79: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceW;
        instruction_o.source_a = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_b = ffcp_program_pkg::PlaceW;
      end
      80: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceW;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      81: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_a = ffcp_program_pkg::PlaceW;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      82: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_a = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_b = ffcp_pkg::AsItIs;
        instruction_o.repeats = 12;
      end
      83: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceW;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      84: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceW;
        instruction_o.source_a = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_b = ffcp_program_pkg::PlaceW;
      end
      85: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceW;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      86: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_a = ffcp_program_pkg::PlaceW;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      87: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_a = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_b = ffcp_pkg::AsItIs;
        instruction_o.repeats = 26;
      end
      88: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceW;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      89: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceW;
        instruction_o.source_a = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_b = ffcp_program_pkg::PlaceW;
      end
      90: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceW;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      91: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_a = ffcp_program_pkg::PlaceW;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      92: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_a = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_b = ffcp_pkg::AsItIs;
        instruction_o.repeats = 54;
      end
      93: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceW;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      94: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceW;
        instruction_o.source_a = ffcp_program_pkg::PlaceScratch;
        instruction_o.source_b = ffcp_program_pkg::PlaceW;
      end
      95: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceW;
        instruction_o.source_a = ffcp_program_pkg::PlaceW;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      96: begin  // kp.ucode:38
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceW;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      97: begin  // kp.ucode:40
        instruction_o.action = ffcp_pkg::SendA;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceZ2;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      98: begin  // kp.ucode:40
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceX;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      99: begin  // kp.ucode:40
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceU;
        instruction_o.source_a = ffcp_program_pkg::PlaceZ2;
        instruction_o.source_b = ffcp_program_pkg::PlaceX;
      end
      100: begin  // kp.ucode:40
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceU;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      101: begin  // kp.ucode:41
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceX1;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      102: begin  // kp.ucode:41
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceQx;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_program_pkg::PlaceX1;
      end
      103: begin  // kp.ucode:42
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceW;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      104: begin  // kp.ucode:42
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceQx;
        instruction_o.source_a = ffcp_program_pkg::PlaceQx;
        instruction_o.source_b = ffcp_program_pkg::PlaceW;
      end
      105: begin  // kp.ucode:42
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceQx;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      106: begin  // kp.ucode:44
        instruction_o.action = ffcp_pkg::SendA;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      107: begin  // kp.ucode:44
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceX2;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      108: begin  // kp.ucode:44
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Add;
        instruction_o.destination = ffcp_program_pkg::PlaceU;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_program_pkg::PlaceX2;
      end
      109: begin  // kp.ucode:44
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceU;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      110: begin  // kp.ucode:45
        instruction_o.action = ffcp_pkg::SendA;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceZ1;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      111: begin  // kp.ucode:45
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceX;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      112: begin  // kp.ucode:45
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceV;
        instruction_o.source_a = ffcp_program_pkg::PlaceZ1;
        instruction_o.source_b = ffcp_program_pkg::PlaceX;
      end
      113: begin  // kp.ucode:46
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceX1;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      114: begin  // kp.ucode:46
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Add;
        instruction_o.destination = ffcp_program_pkg::PlaceV;
        instruction_o.source_a = ffcp_program_pkg::PlaceV;
        instruction_o.source_b = ffcp_program_pkg::PlaceX1;
      end
      115: begin  // kp.ucode:47
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      116: begin  // kp.ucode:47
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceU;
        instruction_o.source_a = ffcp_program_pkg::PlaceV;
        instruction_o.source_b = ffcp_program_pkg::PlaceU;
      end
      117: begin  // kp.ucode:47
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceU;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      118: begin  // kp.ucode:48
        instruction_o.action = ffcp_pkg::SendA;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceX;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      119: begin  // kp.ucode:48
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Square;
        instruction_o.destination = ffcp_program_pkg::PlaceV;
        instruction_o.source_a = ffcp_program_pkg::PlaceX;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      120: begin  // kp.ucode:49
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceY;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      121: begin  // kp.ucode:49
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Add;
        instruction_o.destination = ffcp_program_pkg::PlaceV;
        instruction_o.source_a = ffcp_program_pkg::PlaceV;
        instruction_o.source_b = ffcp_program_pkg::PlaceY;
      end
      122: begin  // kp.ucode:50
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceT;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      123: begin  // kp.ucode:50
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceV;
        instruction_o.source_a = ffcp_program_pkg::PlaceV;
        instruction_o.source_b = ffcp_program_pkg::PlaceT;
      end
      124: begin  // kp.ucode:51
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      125: begin  // kp.ucode:51
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Add;
        instruction_o.destination = ffcp_program_pkg::PlaceU;
        instruction_o.source_a = ffcp_program_pkg::PlaceV;
        instruction_o.source_b = ffcp_program_pkg::PlaceU;
      end
      126: begin  // kp.ucode:52
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceW;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      127: begin  // kp.ucode:52
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceU;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_program_pkg::PlaceW;
      end
      128: begin  // kp.ucode:52
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceU;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      129: begin  // kp.ucode:53
        instruction_o.action = ffcp_pkg::SendA;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceQx;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      130: begin  // kp.ucode:53
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceX;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      131: begin  // kp.ucode:53
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Add;
        instruction_o.destination = ffcp_program_pkg::PlaceV;
        instruction_o.source_a = ffcp_program_pkg::PlaceQx;
        instruction_o.source_b = ffcp_program_pkg::PlaceX;
      end
      132: begin  // kp.ucode:54
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      133: begin  // kp.ucode:54
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Multiply;
        instruction_o.destination = ffcp_program_pkg::PlaceU;
        instruction_o.source_a = ffcp_program_pkg::PlaceV;
        instruction_o.source_b = ffcp_program_pkg::PlaceU;
      end
      134: begin  // kp.ucode:55
        instruction_o.action = ffcp_pkg::SendB;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_program_pkg::PlaceY;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      135: begin  // kp.ucode:55
        instruction_o.action = ffcp_pkg::Command;
        instruction_o.opcode = ffcp_pkg::Add;
        instruction_o.destination = ffcp_program_pkg::PlaceQy;
        instruction_o.source_a = ffcp_program_pkg::PlaceU;
        instruction_o.source_b = ffcp_program_pkg::PlaceY;
      end
      136: begin  // kp.ucode:55
        instruction_o.action = ffcp_pkg::Receive;
        instruction_o.destination = ffcp_program_pkg::PlaceQy;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      137: begin  // kp.ucode:31
        instruction_o.action = ffcp_pkg::Stop;
        instruction_o.destination = ffcp_pkg::AsItIs;
        instruction_o.source_a = ffcp_pkg::AsItIs;
        instruction_o.source_b = ffcp_pkg::AsItIs;
      end
      default: ;
    endcase
  end

endmodule
