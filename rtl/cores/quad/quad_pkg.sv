// The states, and the part of a control word that is the same for every program. The other part
// picks the terms of each sum: see quad_program_pkg.
package quad_pkg;

  // Each state between Idle and Done runs one section of quad.ucode.
  typedef enum logic [3:0] {
    Idle, Clear, Copy, Double, Compare, Add, Recopy, Redouble, InvertZ, Convert, Invert, Done
  } state_e;

  // The controls of one register bank. Its words count from 0.
  typedef struct packed {
    logic [1:0] read1;          // the word on read port 1
    logic [1:0] read0;
    logic       write;
    logic       takes_result1;  // rather than result 0
    logic [1:0] word;           // the word to write
  } bank_t;

  typedef struct packed {bank_t c, b, a;} banks_t;

  // The numbers have room for any program. The sequencer keeps only the bits that this one needs.
  typedef struct packed {
    logic        last;        // of its section
    logic [15:0] repeats;     // the word is in force for repeats + 1 cycles
    logic [7:0]  count;       // the links of the cascade that its operand passes
    logic        multiplies;  // starts a multiplier that takes several cycles
    banks_t      banks;
  } word_t;

endpackage
