// What the host and the coprocessor agree on.
package ffcp_pkg;

  // The values of the `Variant` parameter.
  localparam int Basic    = 0;  // with two operand registers and one-byte commands
  localparam int Extended = 1;  // with a register file and two-byte commands
  localparam int CkmOnly  = 2;  // no coprocessor, just a small multiplier

  // The first three are on the coprocessor's bus; the others are in the host's memory.
  typedef enum logic [2:0] {
    OperandA    = 3'd0,
    OperandB    = 3'd1,
    CommandPort = 3'd2,
    Scalar      = 3'd4,
    PointX      = 3'd5,
    PointY      = 3'd6,
    CurveB      = 3'd7
  } address_e;

  // The upper half of a command's first byte. Every result replaces operand A.
  typedef enum logic [3:0] {
    Multiply = 4'd0,
    Add      = 4'd1,
    Square   = 4'd2,
    Copy     = 4'd3
  } opcode_e;

  // As a source, the operand register as it is; as a destination, a register that nothing reads.
  localparam logic [3:0] AsItIs = 4'd15;

  // What the host does in one instruction. Fetch is no instruction's: it fills the pipeline.
  typedef enum logic [3:0] {
    SendA, SendB, SendConstant, Receive, Command, TestInfinite, TestNegated, NextBit, Stop, Fetch
  } action_e;

  // The three places are those of ffcp_program_pkg::place_e, or AsItIs.
  typedef struct packed {
    action_e     action;
    opcode_e     opcode;
    logic [3:0]  destination;
    logic [3:0]  source_a;  // or the value of SendConstant
    logic [3:0]  source_b;
    logic [11:0] repeats;   // the instruction is carried out repeats + 1 times
  } instruction_t;

  // Where an instruction comes in the run. No logic depends on it: it is there to be looked at.
  typedef struct packed {
    logic [11:0] pc;
    logic [15:0] key_index;
    logic        swap;   // the ladder's points are exchanged
    logic        again;  // this is a repetition
  } position_t;

endpackage
