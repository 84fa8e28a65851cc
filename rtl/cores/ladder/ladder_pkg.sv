// What the ladder's modules and its generated program (ladder_program_pkg) agree on.
package ladder_pkg;

  // The operand that write_i stores.
  typedef enum logic [1:0] {AddressK, AddressX, AddressY, AddressB} address_e;

  // The part of the program that a control word belongs to.
  typedef enum logic [2:0] {Idle, Setup, Swap, Step, Inversion, Conversion, Done} phase_e;

  // What follows a control word.
  typedef enum logic [1:0] {
    FlowWait,    // stay until start_i
    FlowNext,    // the next word
    FlowJump,    // the word's target
    FlowNextBit  // take a key bit and go to the target, or to the swap routine; after bit 0, on
  } flow_e;

  // In a multiplexer's list of sources, these stand for the constants 0 and 1.
  localparam int SourceBits = 8;
  localparam logic [SourceBits-1:0] SourceZero = 8'hfe;
  localparam logic [SourceBits-1:0] SourceOne = 8'hff;

endpackage
