// What the host and the coprocessor agree on.
package ffcp_pkg;

  // The values of the `Variant` parameter, besides 0 for the basic coprocessor.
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

endpackage
